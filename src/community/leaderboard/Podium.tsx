import crown from "icon:game-icons/crown";
import type { CSSProperties, ReactNode } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Figure } from "#client/design/Icon.tsx";
import { ordinal } from "#client/format.ts";
import type { Tier } from "#mapmaking/worldMap.ts";
import type { Entry } from "#protocol/social.ts";
import { PlayerName } from "../parts/PlayerName.tsx";
import { metalOf } from "../parts/Rank.tsx";
import styles from "./Podium.module.css";
import { Score } from "./Score.tsx";

const STEPS = 3;

/** Those who stand on it. It is not built if it would part players who tie, or if first place has since been struck off. */
export function podiumOf(entries: readonly Entry[]): Entry[] {
  const leaders = entries.filter(({ rank }) => rank <= STEPS);
  const isWhole = leaders[0]?.rank === 1 && leaders.length === Math.min(STEPS, entries.length);
  return isWhole ? leaders : [];
}

export function Podium({ leaders, tier }: { leaders: readonly Entry[]; tier: Tier | undefined }): ReactNode {
  const steps = Array.from({ length: STEPS }, (_, index) => ({ entry: leaders[index], place: index + 1 }));
  return (
    <ul className={styles.podium} aria-label="Leaders">
      {steps.map(({ entry, place }) => {
        const rank = entry?.rank ?? place;
        const style = { "--metal": entry ? metalOf(rank) : "var(--line-strong)" } as CSSProperties;
        return (
          <li key={place} data-rank={rank} style={style} aria-hidden={!entry}>
            {entry?.rank === 1 && <Figure icon={crown} color="var(--gold)" />}
            {entry ? <Avatar player={entry.player} /> : <span className={styles.vacant} />}
            {entry && <PlayerName player={entry.player} />}
            <div className={styles.block}>
              <strong>{ordinal(rank)}</strong>
              {entry && <Score entry={entry} tier={tier} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
