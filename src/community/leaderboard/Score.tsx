import type { ReactNode } from "react";
import { formatCount } from "#client/format.ts";
import { depthText, purseText } from "#games/rogue/ui/daily/wording.ts";
import type { Tier } from "#mapmaking/worldMap.ts";
import type { Entry } from "#protocol/social.ts";
import { RecordLink } from "../records/RecordLink.tsx";
import styles from "./Score.module.css";

function linesOf({ player, points = 0, clear, run }: Entry, tier: Tier): [ReactNode, ReactNode] {
  if (clear) {
    const time = <RecordLink player={player} tier={tier} clear={clear} />;
    return [time, `3BV ${clear.threeBV} · week ${clear.week}`];
  }
  if (run) return [run.won ? depthText(run) : `Level ${run.depth}`, purseText(run)];
  return [formatCount(points), points === 1 ? "point" : "points"];
}

/** What an entry is ranked by. */
export function Score({ entry, tier = 1 }: { entry: Entry; tier: Tier | undefined }): ReactNode {
  const [figure, detail] = linesOf(entry, tier);
  return (
    <span className={styles.score}>
      <b>{figure}</b> <small>{detail}</small>
    </span>
  );
}
