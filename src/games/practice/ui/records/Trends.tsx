import type { ReactNode } from "react";
import { Panel } from "#client/design/Panel.tsx";
import { formatRecord } from "#client/format.ts";
import { sum } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { type PastGame, totalSplit } from "#minefield/history/pastGame.ts";
import type { ClickSplit } from "#minefield/statistics.ts";
import { type Form, trendOf } from "../../rules/trends.ts";
import styles from "./Trends.module.css";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const FIGURES: readonly {
  name: string;
  of: keyof Form;
  format(value: number): string;
  lowerIsBetter?: true;
}[] = [
  { name: "Won", of: "winRate", format: percent },
  { name: "Mean win", of: "winMs", format: (ms) => formatRecord(Math.round(ms)), lowerIsBetter: true },
  { name: "3BV/s", of: "speed", format: (speed) => speed.toFixed(2) },
  { name: "Efficiency", of: "efficiency", format: percent },
];
const CLICKS: Record<keyof ClickSplit, string> = { left: "Opening", right: "Flagging", chord: "Chording" };

/** The latest games against those before them, and what their clicks went on. */
export function Trends({ games, onlyWins }: { games: readonly PastGame[]; onlyWins?: boolean }): ReactNode {
  const { latest, now, before } = trendOf(games);
  if (latest.length === 0) return null;
  const split = totalSplit(latest);
  const clicks = sum(Object.values(split));
  const buttons = Object.keys(CLICKS) as (keyof ClickSplit)[];
  return (
    <Panel title={latest.length === 1 ? "Your last game" : `Your last ${countOf(latest.length, "game")}`}>
      <dl className={styles.figures}>
        {FIGURES.map(({ name, of, format, lowerIsBetter = false }) => {
          if (onlyWins && of === "winRate") return null;
          const [value, was] = [now[of], before[of]];
          const hasMoved = value !== null && was !== null && format(value) !== format(was);
          return (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <b>{value === null ? "None" : format(value)}</b>{" "}
                {hasMoved && (
                  <small data-better={value < was === lowerIsBetter}>
                    {value < was ? "down" : "up"} from {format(was)}
                  </small>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <div className={styles.bar} aria-hidden>
        {buttons.map((button) => (
          <i key={button} data-button={button} style={{ flexGrow: split[button] }} />
        ))}
      </div>
      <ul className={styles.key} aria-label="Your clicks">
        {buttons.map((button) => (
          <li key={button} data-button={button}>
            {CLICKS[button]} <b>{percent(split[button] / clicks)}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
