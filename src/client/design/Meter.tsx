import type { ReactNode } from "react";
import styles from "./Meter.module.css";

interface MeterProps {
  label: string;
  value: number;
  max: number;
  color?: string;
}

export function Meter({ label, value, max, color = "var(--accent)" }: MeterProps): ReactNode {
  return (
    <span
      className={styles.track}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <span style={{ width: `${max > 0 ? (100 * value) / max : 0}%`, background: color }} />
    </span>
  );
}
