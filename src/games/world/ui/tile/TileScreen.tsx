import pottery from "icon:game-icons/broken-pottery";
import { type ReactNode, useEffect, useMemo } from "react";
import { useNavigate } from "react-router";
import { PlayScreen } from "#board/play/PlayScreen.tsx";
import { useExtras } from "#board/play/useExtras.ts";
import type { Face } from "#board/widget/face.ts";
import { Button } from "#client/design/Button.tsx";
import { StateScreen } from "#client/design/StateScreen.tsx";
import { clearToasts } from "#client/design/toasts.ts";
import { OtherTabScreen } from "#client/storage/OtherTabScreen.tsx";
import { useTabClaim } from "#client/storage/useTabClaim.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { ofTier, type Tier, type WorldMap } from "#mapmaking/worldMap.ts";
import { keyOf } from "../../data/LocalBoards.ts";
import { keepInPlay } from "../../data/world.ts";
import { startCellOf } from "../../rules/tileBoard.ts";
import { useHasEnded, useHeartbeat } from "../live/presence.ts";
import { MAP_PATH, tileName } from "../paths.ts";
import { paintPane } from "../picture/pane.ts";
import { SaveStatus } from "../SaveStatus.tsx";
import strip from "../times/RaceStrip.module.css";
import { RivalName } from "../times/RivalName.tsx";
import { trailOf } from "../trail.ts";
import { LateNote } from "./LateNote.tsx";
import { PictureProgress } from "./PictureProgress.tsx";
import { TileResult } from "./TileResult.tsx";
import type { TileProps } from "./tileProps.ts";
import { useRaceScreens } from "./useRaceScreens.ts";
import { useRivalReplay } from "./useRivalReplay.ts";
import { freshBoard, useTileSession } from "./useTileSession.ts";

const MORE_KEYS = [
  ["M", "Back to the map"],
  ["G", "Race the fastest ghost, or send it away"],
  ["N", "Next tile, after a win"],
  ["L", "Use a life, after a loss"],
  ["S", "Show the mines, after a loss"],
  ["R, F2", "New board, after a loss"],
] as const;

/** A won board's mines turn to the glass of its tile. */
function glassMine(map: WorldMap, tier: Tier): Face {
  const pane = { tier, color: ofTier(map.colors, tier), kind: "own", mark: "usual" } as const;
  return {
    label: "mine",
    relief: "guarded",
    finish: ({ context, square }) => paintPane(context, square.side, pane),
  };
}

export function TileScreen(props: TileProps): ReactNode {
  const { world, tile } = props;
  const claim = useTabClaim(`world/${keyOf({ weekId: world.week.id, tile })}`);
  useEffect(() => {
    trailOf(world.week).lastTile = tile;
  }, [world.week, tile]);

  if (claim.held) return <TileGame {...props} mayWrite={claim.isHeld} />;
  return <OtherTabScreen claim={claim} what="board" back={{ label: "Back to the map", to: MAP_PATH }} />;
}

function TileGame({ mayWrite, ...props }: TileProps & { mayWrite(): boolean }): ReactNode {
  const { world, tile, tier } = props;
  const { week, boards, outbox } = world;
  const place = { weekId: week.id, tile };
  const { board, session, abandon } = useTileSession(world, tile, mayWrite);
  const navigate = useNavigate();
  const toMap = (): void => void navigate(MAP_PATH);
  useShortcuts({ m: toMap });
  useHeartbeat(week.id, tile);
  useEffect(() => keepInPlay(boards), [boards]);
  const ended = useHasEnded(world);
  const { watched, watch, close } = useRivalReplay(place);
  const wonMine = useMemo(() => glassMine(week.map, tier), [week.map, tier]);
  const race = useRaceScreens();
  const extras = useExtras(watched !== undefined);

  function restart(): void {
    // A double click must not skip an attempt, nor throw away one that has begun.
    if (boards.get(place)?.status !== "lost") return;
    clearToasts();
    abandon?.();
    boards.record(place, freshBoard(board.attempt + 1));
    void outbox.now();
  }

  if ("refused" in session) {
    const reason = `The saved board cannot be played. ${session.reason}`;
    return (
      <StateScreen figure={pottery} title="A damaged board" text={reason}>
        <Button tone="primary" onClick={() => boards.setAside(place, reason).then(() => outbox.refresh())}>
          Set it aside and play
        </Button>
        <Button to={MAP_PATH}>Back to the map</Button>
      </StateScreen>
    );
  }

  const title = ofTier(week.tiers, tier).name;
  if (watched && extras) {
    const back = { label: "Back to the result", onClick: close };
    const caption = (
      <>
        Replay · <RivalName player={watched.player} />
      </>
    );
    return (
      <extras.ReplayScreen
        recording={watched.recording}
        title={title}
        subtitle={tileName(week.map, tile)}
        caption={caption}
        back={back}
      />
    );
  }

  const isRace = board.attempt === 1 && !ended;
  return (
    <PlayScreen
      session={session}
      title={title}
      subtitle={`${tileName(week.map, tile)}${board.attempt > 1 ? ` · attempt ${board.attempt}` : ""}`}
      back={{ label: "Back to the map", to: MAP_PATH, shortcut: "M" }}
      tools={<SaveStatus outbox={outbox} />}
      context={ended ? <LateNote week={week} /> : <PictureProgress {...props} />}
      toolbar={
        board.attempt === 1 &&
        (race ? <race.RaceStrip {...props} session={session} /> : <div className={strip.strip} data-wraps />)
      }
      startCell={isRace ? startCellOf(week, tier) : undefined}
      isAnyStartSafe
      result={<TileResult {...props} session={session} onRestart={restart} />}
      victory={race && <race.Win {...props} session={session} onWatch={watch} />}
      wonMine={wonMine}
      moreKeys={MORE_KEYS}
    />
  );
}
