import type { ReactNode } from "react";
import styles from "./Columns.module.css";

/** Lays panels side by side, as many as fit. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
