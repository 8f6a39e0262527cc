import type { CSSProperties, ReactNode } from "react";
import styles from "./Badge.module.css";

export type BadgeTone = "accent" | "good" | "danger" | "text-muted";

export function Badge({ tone, children }: { tone: BadgeTone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} style={{ "--tone": `var(--${tone})` } as CSSProperties}>
      {children}
    </span>
  );
}
