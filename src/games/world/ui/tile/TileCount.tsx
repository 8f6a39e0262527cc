import type { ReactNode } from "react";
import { Meter } from "#client/design/Meter.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import type { LitCount } from "../../rules/tiles.ts";
import styles from "./TileCount.module.css";

interface TileCountProps extends LitCount {
  name: string;
  tip: string;
  color?: string;
  picture?: ReactNode;
}

/** How many tiles of something are lit. */
export function TileCount({ name, tip, lit, total, color, picture }: TileCountProps): ReactNode {
  return (
    <Explained className={styles.tiles} tip={tip}>
      {picture && (
        <span className={styles.picture} aria-hidden>
          {picture}
        </span>
      )}
      <span className={styles.count}>
        <span>
          <span className="muted">{name}</span> {lit}/{total}
        </span>
        <Meter label={name} value={lit} max={total} color={color} />
      </span>
    </Explained>
  );
}
