import type { ReactNode } from "react";
import styles from "./Scroller.module.css";

/** The rest of a panel, for a few paragraphs that may not fit it. */
export function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <div className={styles.scroller} tabIndex={0}>
      {children}
    </div>
  );
}
