import dismiss from "icon:lucide/eye-off";
import ghostIcon from "icon:lucide/ghost";
import list from "icon:lucide/list-ordered";
import { type ReactNode, useEffect, useState } from "react";
import type { PlaySession } from "#board/play/PlaySession.ts";
import { ProgressBar } from "#board/race/ProgressBar.tsx";
import { usePlayer } from "#client/account/player.ts";
import { shownName } from "#client/account/wording.ts";
import { Button, IconButton } from "#client/design/Button.tsx";
import { formatRecord } from "#client/format.ts";
import { usePart } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { useTick } from "#client/useTick.ts";
import { ghostShare } from "#minefield/progress.ts";
import type { Person } from "#protocol/social.ts";
import type { RivalGhost } from "#protocol/tiles.ts";
import { hasUsedFirstTry } from "../../rules/precedence.ts";
import { startCellOf } from "../../rules/tileBoard.ts";
import { useFeaturedTile } from "../featured/useFeatured.ts";
import { useHasEnded } from "../live/presence.ts";
import type { TileProps } from "../tile/tileProps.ts";
import styles from "./RaceStrip.module.css";
import { RivalName } from "./RivalName.tsx";
import { TimesDialog } from "./TimesDialog.tsx";
import { useGhost } from "./useGhost.ts";
import { useTileTimes } from "./useTileTimes.ts";

const GHOST_TICK_MS = 250;
const VISITOR = { id: "visitor", avatar: null };

/** Above a first attempt: what it is raced for, and against whom. Its height never changes, so no cell moves. */
export function RaceStrip({ world, tile, tier, session }: TileProps & { session: PlaySession }): ReactNode {
  const { week, boards, outbox } = world;
  const id = { weekId: week.id, tile };
  const times = useTileTimes(world, tile);
  const [leader] = times?.times ?? [];
  const [ghost, race] = useGhost(id, leader?.player);
  const [choosing, setChoosing] = useState(false);
  const firstCell = usePart(session.view, () => session.firstCell);
  const isSpent = usePart(boards.changes, () => {
    const board = boards.get(id);
    return board !== undefined && hasUsedFirstTry(board);
  });
  const isUnheardOf = usePart(
    outbox.state,
    (state) => state === "offline" && (!boards.get(id) || boards.unsent(id)?.baseRevision === 0),
  );
  const isElsewhere = firstCell !== null && firstCell !== startCellOf(week, tier);
  const ended = useHasEnded(world);
  const isFeatured = useFeaturedTile(world) === tile;
  const inRace = !ended && !isSpent && !isElsewhere;
  useShortcuts({ g: inRace && leader ? () => race(ghost ? null : leader.player) : undefined });

  function words(): string {
    if (ended) return "The race ended with its week. A win still earns its points.";
    if (isSpent) return "Only a first try is ranked. A win still lights the tile.";
    if (isElsewhere) return "You began away from the ×, so this is no race. A win still lights the tile.";
    if (isUnheardOf) return "Begun offline, a board earns its points but no rank.";
    if (isFeatured) return firstCell === null ? "Today's tile. Open the × to rank." : "The tile of the day.";
    if (firstCell === null)
      return leader ? "Open the × first to race." : "Open the × first. Clear the board to light its tile.";
    return times && !leader ? "No time here yet. Set the one to beat." : "The same board as everyone.";
  }
  function choose(rival: Person): void {
    race(rival);
    setChoosing(false);
  }
  const raceButton = (rival: Person): ReactNode => (
    <IconButton icon={ghostIcon} label={`Race ${shownName(rival)}`} onClick={() => choose(rival)} />
  );

  return (
    <section className={styles.strip} aria-label="Race" data-wraps>
      {inRace && ghost ? <Lanes session={session} ghost={ghost} /> : <p>{words()}</p>}
      {inRace && leader && !ghost && (
        <Button className={styles.offer} icon={ghostIcon} shortcut="G" onClick={() => race(leader.player)}>
          <span className={styles.who}>
            Race <RivalName player={leader.player} />
          </span>{" "}
          <span translate="no">{formatRecord(leader.elapsedMs)}</span>
        </Button>
      )}
      {inRace && times && times.players > 1 && (
        <IconButton
          tone="quiet"
          icon={list}
          label="Choose a ghost"
          onClick={() => {
            session.pause();
            setChoosing(true);
          }}
        />
      )}
      {inRace && ghost && (
        <IconButton
          tone="quiet"
          icon={dismiss}
          label="Send the ghost away"
          shortcut="G"
          onClick={() => race(null)}
        />
      )}
      {choosing && times && (
        <TimesDialog
          world={world}
          tile={tile}
          title="Race a ghost"
          first={times}
          action={raceButton}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  );
}

function Lanes({ session, ghost }: { session: PlaySession; ghost: RivalGhost }): ReactNode {
  const player = usePlayer() ?? VISITOR;
  const [, tick] = useTick();
  const hasBegun = usePart(session.view, ({ phase }) => phase !== "ready");
  const running = usePart(session.view, ({ phase, paused }) => phase === "playing" && !paused);
  const own = usePart(session.view, () => session.shareOpen);
  const rival = hasBegun ? ghostShare(ghost.progress, session.elapsedMs()) : 0;
  const isMoving = running && rival < 1;
  useEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(tick, GHOST_TICK_MS);
    return () => clearInterval(timer);
  }, [isMoving, tick]);

  return (
    <div className={styles.lanes}>
      <b>You</b>
      <ProgressBar label="You" player={player} share={own} />
      <span>{hasBegun ? `${Math.floor(100 * own)}%` : "Open ×"}</span>
      <b>
        <RivalName player={ghost.player} />
      </b>
      <ProgressBar
        label={`Ghost of ${shownName(ghost.player)}`}
        player={ghost.player}
        share={rival}
        look="ghost"
      />
      <span translate="no">{formatRecord(ghost.elapsedMs)}</span>
    </div>
  );
}
