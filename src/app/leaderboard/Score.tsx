import type { ReactNode } from "react";
import { formatCount, formatRecord } from "../../client/ranks.ts";
import { depthText, purseText } from "../../games/rogue/ui/daily/wording.ts";
import type { Entry } from "../../protocol/social.ts";
import styles from "./Score.module.css";

function linesOf({ points = 0, clear, run }: Entry): [string, string] {
  if (clear) return [formatRecord(clear.elapsedMs), `3BV ${clear.threeBV} · week ${clear.week}`];
  if (run) return [run.won ? depthText(run) : `Level ${run.depth}`, purseText(run)];
  return [formatCount(points), points === 1 ? "point" : "points"];
}

/** What an entry is ranked by. */
export function Score({ entry }: { entry: Entry }): ReactNode {
  const [figure, detail] = linesOf(entry);
  return (
    <span className={styles.score}>
      <b>{figure}</b> <small>{detail}</small>
    </span>
  );
}
