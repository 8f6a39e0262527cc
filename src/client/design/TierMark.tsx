import type { ReactNode } from "react";
import { TIER_MARKS } from "#mapmaking/tierMarks.ts";
import styles from "./Icon.module.css";

/** The mark that a tier has on the map, for a screen that has no map to give it a colour. */
export function TierMark({ tier }: { tier: number }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="-32 -32 64 64" fill="currentColor" aria-hidden>
      <path d={TIER_MARKS[tier - 1]} />
    </svg>
  );
}
