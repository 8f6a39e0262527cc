import more from "icon:lucide/chevron-down";
import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Meter } from "#client/design/Meter.tsx";
import { formatCount } from "#client/format.ts";
import type { WeekProgress } from "../live/useProgress.ts";
import styles from "./ProgressStrip.module.css";
import type { Club } from "./useClub.ts";

interface ProgressStripProps {
  progress: WeekProgress;
  club: Club;
  onOpen(): void;
}

/** The player's progress, and the club's once there is one, in one line for a small screen. */
export function ProgressStrip({ progress, club, onOpen }: ProgressStripProps): ReactNode {
  const side = (name: string, lit: number, of: number, color: string): ReactNode => (
    <span className={styles.side}>
      <b style={{ color }}>{name}</b>{" "}
      <span>
        <b>{formatCount(lit)}</b> <small>of {formatCount(of)}</small>
      </span>{" "}
      <span className={styles.bar} aria-hidden>
        <Meter label={name} value={lit} max={of} color={color} />
      </span>
    </span>
  );
  return (
    <button type="button" className={styles.strip} aria-haspopup="dialog" onClick={onOpen}>
      {side(club.hasOthers ? "You" : "Tiles lit", progress.lit, progress.total, "var(--accent)")}
      {club.hasOthers && side("Club", club.lights, club.lightsWanted, "var(--club)")}
      <Icon icon={more} />
    </button>
  );
}
