import type { ReactNode } from "react";
import { type KeyGroup, KeysButton } from "../../../../client/design/KeysButton.tsx";
import { Meter } from "../../../../client/design/Meter.tsx";
import { Panel } from "../../../../client/design/Panel.tsx";
import { Screen } from "../../../../client/design/Screen.tsx";
import { SettingsButton } from "../../../../client/design/SettingsButton.tsx";
import { Tips } from "../../../../client/design/Tips.tsx";
import { usesTouch } from "../../../../client/device.ts";
import { countOf, formatWait } from "../../../../client/format.ts";
import { mapSize } from "../../../../mapmaking/worldMap.ts";
import { centreOf } from "../../../../minefield/grid.ts";
import { SaveStatus } from "../SaveStatus.tsx";
import { useProgress } from "../saves/useProgress.ts";
import type { World } from "../saves/world.ts";
import { trailOf } from "../trail.ts";
import { Legend } from "./Legend.tsx";
import { MapCanvas } from "./MapCanvas.tsx";
import styles from "./MapScreen.module.css";
import { Unfinished } from "./Unfinished.tsx";
import { useWeekEnd } from "./useWeekEnd.ts";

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
      ["1 to 6", "Next tile, from Easy to Master"],
      ["+  −  0", "Zoom in, zoom out, fit"],
    ],
  },
];

export function MapScreen({ world }: { world: World }): ReactNode {
  const { week, sync } = world;
  const { stateOf, lit, total, points, played } = useProgress(world);
  const leftMs = useWeekEnd(world);
  const near = trailOf(week).lastTile ?? played[0] ?? centreOf(mapSize(week.map));
  const tips = [
    `Every tile is a Minesweeper board. ${usesTouch() ? "Tap" : "Click"} one, clear it, and it lights up.`,
    "More dots mean a harder board, and more points.",
  ];

  return (
    <Screen
      layout="game"
      title={week.map.name}
      subtitle={`Week ${week.number} · ${leftMs > 0 ? `${formatWait(leftMs)} left` : "ended"}`}
      back={{ label: "Home", to: "/" }}
      tools={
        <>
          <SaveStatus sync={sync} />
          <KeysButton groups={CONTROLS} />
          <SettingsButton />
        </>
      }
    >
      <div className={styles.world}>
        <div className={styles.view}>
          <MapCanvas world={world} stateOf={stateOf} startTile={near} />
          <Tips id="map" lines={tips} />
        </div>
        <div className={styles.side}>
          <Panel title="The picture" aside={<b>{countOf(points, "point")}</b>} className={styles.progress}>
            <p>
              <b>{lit}</b> of {total} tiles lit
            </p>
            <Meter label="Tiles lit" value={lit} max={total} />
          </Panel>
          <Legend week={week} stateOf={stateOf} near={near} />
          <Unfinished world={world} played={played} />
        </div>
      </div>
    </Screen>
  );
}
