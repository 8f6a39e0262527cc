import { type ReactNode, useMemo } from "react";
import type { WorldMap } from "../../../../mapmaking/worldMap.ts";
import type { StateOf } from "../../rules/tiles.ts";
import { MapPicture } from "./MapPicture.tsx";

/** A still of any map with the given tiles lit, as large as its container. */
export function LitMap({ map, lit }: { map: WorldMap; lit: readonly number[] }): ReactNode {
  const stateOf = useMemo((): StateOf => {
    const tiles = new Set(lit);
    return (tile) => (tiles.has(tile) ? "won" : "idle");
  }, [lit]);
  return <MapPicture map={map} stateOf={stateOf} />;
}
