import type { ReactNode } from "react";
import styles from "./ShelfTitle.module.css";

/** The heading of a group of runes or spells, with a quiet note beside it. */
export function ShelfTitle({ title, note }: { title: string; note: ReactNode }): ReactNode {
  return (
    <h3 className={styles.title}>
      {title} <small>{note}</small>
    </h3>
  );
}
