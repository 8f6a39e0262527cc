import type { ReactNode } from "react";
import styles from "./Footer.module.css";

/** The row of buttons under a scene. On a phone it is a tab bar, and `extras` are left out. */
export function Footer({
  children,
  extras,
  end,
}: {
  children: ReactNode;
  extras?: ReactNode;
  end?: ReactNode;
}): ReactNode {
  return (
    <footer className={styles.footer}>
      {children}
      <div className={styles.extras}>{extras}</div>
      {end}
    </footer>
  );
}
