import type { ReactNode } from "react";
import type { StateOf } from "../../games/world/rules/tiles.ts";
import { MapPicture } from "../../games/world/ui/picture/MapPicture.tsx";
import type { WorldMap } from "../../mapmaking/worldMap.ts";
import parts from "./parts.module.css";

const ALL_WON: StateOf = () => "won";

/** A map with every tile lit. */
export function Still({ map }: { map: WorldMap }): ReactNode {
  return (
    <div className={parts.still}>
      <MapPicture map={map} stateOf={ALL_WON} />
    </div>
  );
}
