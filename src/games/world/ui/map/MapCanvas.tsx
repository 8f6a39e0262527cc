import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { GridCanvas, ZoomButtons } from "../../../../client/canvas/GridCanvas.tsx";
import { createStore } from "../../../../client/store.ts";
import { mapSize, ofTier, tierAt } from "../../../../mapmaking/worldMap.ts";
import type { StateOf } from "../../rules/tiles.ts";
import { tilePath } from "../paths.ts";
import type { World } from "../saves/world.ts";
import { trailOf } from "../trail.ts";
import { describeBoard, describeSize } from "../wording.ts";
import { Celebration } from "./Celebration.tsx";
import styles from "./MapCanvas.module.css";
import { MapWidget, type Pointed } from "./MapWidget.ts";
import { TileCard } from "./TileCard.tsx";

interface MapCanvasProps {
  world: World;
  stateOf: StateOf;
  /** Where the keyboard's cursor starts. */
  startTile: number;
}

export function MapCanvas({ world, stateOf, startTile }: MapCanvasProps): ReactNode {
  const { week, boards } = world;
  const navigate = useNavigate();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [widget, setWidget] = useState<MapWidget>();
  const [pointed, setPointed] = useState<Pointed | null>(null);
  const [speech] = useState(() => createStore(""));

  const create = useEffectEvent((element: HTMLCanvasElement) => {
    const onPick = (tile: number): void => void navigate(tilePath(week.map, tile));
    return new MapWidget(element, { map: week.map, startTile }, { onPoint: setPointed, onPick });
  });

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const created = create(canvas.current);
    const { surface } = created;
    const trail = trailOf(week);
    surface.camera.chosen = trail.framing;
    surface.layOut();
    if (trail.lastTile !== undefined) surface.show(trail.lastTile);
    surface.canvas.focus({ preventScroll: true });
    setWidget(created);
    return () => {
      trail.framing = surface.camera.chosen;
      surface.destroy();
    };
  }, [week]);

  useLayoutEffect(() => {
    widget?.painter.show(stateOf);
    widget?.surface.redraw();
  }, [widget, stateOf]);

  const tier = pointed && tierAt(week.map, pointed.tile);
  const board = pointed ? boards.get({ weekId: week.id, tile: pointed.tile }) : undefined;
  useEffect(() => {
    if (pointed?.by !== "keys" && pointed?.by !== "focus") return;
    const rules = tier && ofTier(week.tiers, tier);
    const what = rules ? `${rules.name}, ${describeSize(rules)}. ${describeBoard(board)}` : "background";
    speech.set(`${widget?.surface.placeOf(pointed.tile)}: ${what}`);
  });

  const { width, height } = mapSize(week.map);
  return (
    <div className={styles.map}>
      <GridCanvas ref={canvas} label={`Map of ${week.map.name}, ${width} by ${height}`} speech={speech} />
      <div className={styles.zoom}>
        <ZoomButtons camera={widget?.surface.camera} />
      </div>
      {pointed && pointed.by !== "focus" && tier && (
        <TileCard week={week} tier={tier} board={board} pointed={pointed} />
      )}
      {widget && <Celebration week={week} stateOf={stateOf} widget={widget} />}
    </div>
  );
}
