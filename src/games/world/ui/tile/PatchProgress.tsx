import { type ReactNode, useMemo } from "react";
import { Meter } from "../../../../client/design/Meter.tsx";
import { Explained } from "../../../../client/design/Tooltip.tsx";
import { ofTier } from "../../../../mapmaking/worldMap.ts";
import { patchOf, tally } from "../../rules/tiles.ts";
import { MapPicture } from "../picture/MapPicture.tsx";
import { useProgress } from "../saves/useProgress.ts";
import styles from "./PatchProgress.module.css";
import type { TileProps } from "./tileProps.ts";

/** Where this tile is in the picture, and how near its patch is to being lit. */
export function PatchProgress({ world, tile, tier }: TileProps): ReactNode {
  const { map } = world.week;
  const { stateOf } = useProgress(world);
  const { lit, total } = useMemo(() => tally(patchOf(map, tile), stateOf), [map, tile, stateOf]);
  return (
    <Explained
      className={styles.patch}
      tip="A patch is touching tiles of one colour. Light them all to finish it."
    >
      <span className={styles.picture} aria-hidden>
        <MapPicture map={map} stateOf={stateOf} marked={tile} />
      </span>
      <span className={styles.count}>
        <span>
          <span className="muted">Patch</span> {lit}/{total}
        </span>
        <Meter label="Patch lit" value={lit} max={total} color={ofTier(map.colors, tier)} />
      </span>
    </Explained>
  );
}
