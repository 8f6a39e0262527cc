import type { ReactNode } from "react";
import { formatCount } from "#client/format.ts";
import styles from "./Rank.module.css";

const METALS = ["gold", "silver", "bronze"] as const;

/** The colour of a first, second or third place. */
export function metalOf(rank: number): string | undefined {
  const metal = METALS[rank - 1];
  return metal && `var(--${metal})`;
}

/** A rank as a number, on a medal if it has won one. */
export function Rank({ rank }: { rank: number }): ReactNode {
  const metal = metalOf(rank);
  return (
    <span className={metal ? styles.medal : styles.rank} style={{ backgroundColor: metal }}>
      {formatCount(rank)}
    </span>
  );
}
