import trophy from "icon:lucide/trophy";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { IconButton } from "#client/design/Button.tsx";
import { type KeyGroup, KeysButton } from "#client/design/KeysButton.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { SettingsButton } from "#client/design/SettingsButton.tsx";
import { Tips } from "#client/design/Tips.tsx";
import { usesTouch } from "#client/device.ts";
import { formatWait } from "#client/format.ts";
import { useMediaQuery } from "#client/useMediaQuery.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { mapSize, TIERS } from "#mapmaking/worldMap.ts";
import { centreOf } from "#minefield/grid.ts";
import type { World } from "../../data/world.ts";
import { ProgressStrip } from "../club/ProgressStrip.tsx";
import { tilePath } from "../paths.ts";
import { SaveStatus } from "../SaveStatus.tsx";
import { trailOf } from "../trail.ts";
import { ClubColumn, PlayColumn } from "./Columns.tsx";
import { Dock } from "./Dock.tsx";
import { MapBar } from "./MapBar.tsx";
import { MapCanvas } from "./MapCanvas.tsx";
import styles from "./MapScreen.module.css";
import { NamesNotice } from "./NamesNotice.tsx";
import { OpenSheet } from "./OpenSheet.tsx";
import { useLateParts } from "./useLateParts.ts";
import { useMapPage } from "./useMapPage.ts";
import { useWeekEnd } from "./useWeekEnd.ts";

/** Room for a column of panels on each side of the map. With less, the panels open as sheets. */
const WIDE = "(min-width: 62rem) and (min-height: 36rem)";

const CONTROLS: KeyGroup[] = [
  {
    title: "Mouse and touch",
    rows: [
      ["Click", "Play a tile"],
      ["Tap", "Look at a tile, and again to play it"],
      ["Drag", "Pan"],
      ["Wheel, pinch", "Zoom"],
    ],
  },
  {
    title: "Keyboard",
    rows: [
      ["Arrows", "Move the cursor, five tiles with Shift"],
      ["Enter", "Play the tile"],
      ["N", "Next tile"],
      ["1 to 6", "Next tile, from Easy to Master"],
      ["I", "Illuminate: pick tiles to light with credits"],
      ["E", "The picture as lit by everyone"],
      ["H", "Home"],
      ["+  −  0", "Zoom in, zoom out, fit"],
    ],
  },
];

export function MapScreen({ world }: { world: World }): ReactNode {
  const { week, outbox } = world;
  const wide = useMediaQuery(WIDE);
  const page = useMapPage(world, wide);
  const { progress, club, plan, illuminating } = page;
  const leftMs = useWeekEnd(world);
  const { Keepsakes, OpenRace } = useLateParts() ?? {};
  const navigate = useNavigate();
  useShortcuts({
    n: () => plan.next && void navigate(tilePath(week, plan.next.tile)),
    h: () => void navigate("/"),
    e: () => page.onEveryone(!page.everyone),
    ...Object.fromEntries(TIERS.map((tier) => [tier, () => page.onPlay(tier)])),
  });

  const lines = [
    `Light up the picture. Every tile is a Minesweeper board: ${usesTouch() ? "tap" : "click"} one and clear it.`,
    "Everyone here, the club, has the same picture until Monday.",
  ];
  const tips = (
    <NamesNotice world={world}>
      <Tips id="map" lines={lines} />
    </NamesNotice>
  );

  return (
    <Screen
      layout="game"
      withNotice
      title={week.map.name}
      subtitle={
        <>
          <span className={styles.roomy}>Week {week.number} · </span>
          {leftMs > 0 ? `${formatWait(leftMs)} left` : "Ended"}
        </>
      }
      back={{ label: "Home", to: "/", shortcut: "H" }}
      status={
        wide && (
          <MapBar world={world} illuminating={illuminating}>
            {Keepsakes && <Keepsakes page={page} />}
          </MapBar>
        )
      }
      tools={
        <>
          <SaveStatus outbox={outbox} />
          <span className={styles.roomy}>
            <KeysButton groups={CONTROLS} />
            <SettingsButton />
          </span>
          <IconButton tone="quiet" icon={trophy} label="Leaderboards" to="/leaderboard" />
          <AccountButton />
        </>
      }
    >
      <div className={wide ? styles.wide : styles.compact}>
        {wide ? (
          <ClubColumn page={page} />
        ) : (
          <ProgressStrip progress={progress} club={club} onOpen={() => page.open("club")} />
        )}
        <div className={styles.view}>
          <MapCanvas
            world={world}
            stateOf={progress.stateOf}
            look={page.look}
            people={page.people.onMap}
            shared={club.shared}
            illuminating={illuminating}
            startTile={
              trailOf(week).lastTile ?? progress.played[0] ?? plan.next?.tile ?? centreOf(mapSize(week.map))
            }
          />
          <div className={styles.invitation} aria-live="polite" data-over-map>
            {OpenRace && <OpenRace />}
          </div>
          {!wide && tips}
        </div>
        {wide ? <PlayColumn page={page} tips={tips} /> : <Dock page={page} />}
      </div>
      {page.sheet && <OpenSheet page={page} sheet={page.sheet} />}
    </Screen>
  );
}
