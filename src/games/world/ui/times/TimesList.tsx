import type { ReactNode } from "react";
import { usePlayer } from "#client/account/player.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { formatCount, formatRecord } from "#client/format.ts";
import type { Person } from "#protocol/social.ts";
import type { TileTime } from "#protocol/tiles.ts";
import { RivalName } from "./RivalName.tsx";
import styles from "./TimesList.module.css";
import { formatGap } from "./wording.ts";

interface TimesListProps {
  label: string;
  times: readonly TileTime[];
  /** The fastest time, which the others' gaps are measured from. Without it, no gaps are shown. */
  leaderMs?: number;
  /** A button at the end of a row. */
  action?(player: Person): ReactNode;
}

export function TimesList({ label, times, leaderMs, action }: TimesListProps): ReactNode {
  const ownId = usePlayer()?.id;
  return (
    <ul className={styles.times} aria-label={label}>
      {times.map(({ rank, player, elapsedMs }) => (
        <li key={player.id} aria-current={player.id === ownId} data-rank={rank}>
          <b className={styles.rank}>{formatCount(rank)}</b>
          <Avatar player={player} />
          <span className={styles.name}>
            {player.id === ownId ? <b>You</b> : <RivalName player={player} />}
            {player.id !== ownId && player.displayName !== player.username && (
              <small translate="no"> @{player.username}</small>
            )}
          </span>
          <span className={styles.figures} translate="no">
            {leaderMs !== undefined && rank > 1 && <small>+{formatGap(elapsedMs, leaderMs)}</small>}
            <b>{formatRecord(elapsedMs)}</b>
          </span>
          {action?.(player)}
        </li>
      ))}
    </ul>
  );
}
