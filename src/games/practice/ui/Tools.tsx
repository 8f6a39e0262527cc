import type { ReactNode } from "react";
import styles from "./Tools.module.css";

/** A row of buttons. Where room is short, a label that is in a `span` is kept for screen readers alone. */
export function Tools({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.tools}>{children}</div>;
}
