import type { ComponentProps, ReactNode } from "react";
import type { LibraryEntry } from "#protocol/library.ts";
import { Thumbnail } from "#studio/Thumbnail.tsx";
import styles from "./MapTile.module.css";

/** A map as one large button, with more about it under its name. */
export function MapTile({
  map,
  children,
  ...button
}: ComponentProps<"button"> & { map: LibraryEntry }): ReactNode {
  return (
    <button type="button" className={styles.tile} {...button}>
      <Thumbnail map={map.thumbnail} />
      <bdi>{map.name}</bdi> {children}
    </button>
  );
}

export function MapTiles({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.tiles}>{children}</div>;
}
