import type { CSSProperties, ReactNode } from "react";
import { classes } from "./classes.ts";
import styles from "./FigureList.module.css";
import { Explained } from "./Tooltip.tsx";

interface FigureListProps {
  figures: Readonly<Record<string, ReactNode>>;
  /** By name, for the figures that need explaining. */
  tips?: Readonly<Record<string, string>>;
  /** Each figure over its name, in this many columns. Without it, each has a row. */
  columns?: number;
  className?: string | undefined;
}

export function FigureList({ figures, tips, columns, className }: FigureListProps): ReactNode {
  return (
    <dl
      className={classes(styles.figures, columns ? styles.columns : styles.rows, className)}
      style={{ "--columns": columns } as CSSProperties}
    >
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{tips?.[name] ? <Explained tip={tips[name]}>{name}</Explained> : name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
