import { type ReactNode, useId } from "react";
import { classes } from "#client/design/classes.ts";
import cloth from "#client/design/cloth.module.css";
import styles from "./Banner.module.css";

/** A panel of cloth that hangs from a rod. */
export function Banner({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useId();
  return (
    <section className={classes(cloth.cloth, styles.banner)} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}
