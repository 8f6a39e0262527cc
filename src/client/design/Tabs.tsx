import type { ReactNode } from "react";
import { Link } from "react-router";
import styles from "./Segments.module.css";

interface TabsProps {
  label: string;
  tabs: readonly { name: string; to: string; current: boolean }[];
}

/** Links between views of one page. They take its place in the history, so Back leaves the page. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label} data-count={tabs.length}>
      {tabs.map(({ name, to, current }) => (
        <Link key={name} to={to} replace aria-current={current && "page"}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
