import { type ReactNode, useId } from "react";
import { classes } from "./classes.ts";
import styles from "./Panel.module.css";

interface PanelProps {
  title: string;
  /** Sits at the far end of the heading. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, aside, className, children }: PanelProps): ReactNode {
  const heading = useId();
  return (
    <section className={classes(styles.panel, className)} aria-labelledby={heading}>
      <header className={styles.heading}>
        <h2 id={heading}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
