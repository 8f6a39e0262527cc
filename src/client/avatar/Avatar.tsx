import pictures from "icons:game-icons/src/client/avatar";
import type { CSSProperties, ReactNode } from "react";
import styles from "./Avatar.module.css";
import { FIGURES, lookOf, tintOf, type Wearer } from "./figures.ts";

/** A player's picture, 2em across unless `--avatar-size` is set. It is decoration: a name must stand by it. */
export function Avatar({ player }: { player: Wearer }): ReactNode {
  const { figure, color } = lookOf(player);
  const picture = pictures[FIGURES[figure].icon];
  const style = {
    "--tint": tintOf(color),
    "--picture": picture && "url" in picture && `url("${picture.url}")`,
  };
  return <span className={styles.avatar} style={style as CSSProperties} aria-hidden />;
}
