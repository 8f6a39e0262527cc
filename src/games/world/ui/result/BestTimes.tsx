import more from "icon:lucide/chevron-right";
import film from "icon:lucide/clapperboard";
import { type ReactNode, useState } from "react";
import { usePlayer } from "#client/account/player.ts";
import { shownName } from "#client/account/wording.ts";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { formatCount } from "#client/format.ts";
import type { Person } from "#protocol/social.ts";
import type { TileTime, TileTimes } from "#protocol/tiles.ts";
import type { TileProps } from "../tile/tileProps.ts";
import { TimesDialog } from "../times/TimesDialog.tsx";
import { TimesList } from "../times/TimesList.tsx";
import styles from "./Win.module.css";

const ROWS = 5;

interface BestTimesProps extends TileProps {
  times: TileTimes | undefined;
  onWatch(player: Person): Promise<void>;
}

export function BestTimes({ world, tile, times, onWatch }: BestTimesProps): ReactNode {
  const player = usePlayer();
  const [showsAll, setShowsAll] = useState(false);
  const rows = times ? shownRows(times, player) : [];
  const replayButton = (whose: Person): ReactNode => (
    <Button
      className={styles.replay}
      icon={film}
      aria-label={whose.id === player?.id ? "Watch your game" : `Watch ${shownName(whose)}`}
      onClick={() => onWatch(whose)}
    >
      <span>Watch</span>
    </Button>
  );
  const all = times && times.players > ROWS && (
    <button type="button" className={styles.all} onClick={() => setShowsAll(true)}>
      All {formatCount(times.players)} <Icon icon={more} />
    </button>
  );

  if (rows.length === 0) return null;
  return (
    <div className={styles.times} aria-live="off">
      <Panel title="Best on this tile" aside={all}>
        <TimesList label="Times" times={rows} leaderMs={rows[0]?.elapsedMs} action={replayButton} />
      </Panel>
      {showsAll && times && (
        <TimesDialog
          world={world}
          tile={tile}
          title="Times on this tile"
          first={times}
          action={replayButton}
          onClose={() => setShowsAll(false)}
        />
      )}
    </div>
  );
}

/** The fastest few, and always the player and their rival. One whom others do not see is put where they would be. */
function shownRows({ times, you }: TileTimes, player: Person | null): TileTime[] {
  if (!you?.place || !player) return times.slice(0, ROWS);
  const { rank, listed } = you.place;
  const isRival = (time: TileTime): number => Number(time.player.id === you.rival?.player.id);
  const isPassed = (time: TileTime): boolean =>
    !listed && time.rank >= rank && time.elapsedMs > you.elapsedMs;
  const others = times
    .filter((time) => time.player.id !== player.id)
    .sort((a, b) => isRival(b) - isRival(a))
    .slice(0, ROWS - 1)
    .map((time) => (isPassed(time) ? { ...time, rank: time.rank + 1 } : time));
  return [...others, { player, rank, elapsedMs: you.elapsedMs }].sort((a, b) => a.elapsedMs - b.elapsedMs);
}
