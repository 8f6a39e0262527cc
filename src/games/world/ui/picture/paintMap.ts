import { Frame } from "#client/canvas/Frame.ts";
import { mapSize, type WorldMap } from "#mapmaking/worldMap.ts";
import type { Rect, Size } from "#minefield/grid.ts";
import { GlassPainter, SMALLEST_PANE } from "./GlassPainter.ts";
import type { MapLook } from "./look.ts";

/** The largest tile at which a map fits. It is whole pixels once tiles are panes, so that all are alike. */
export function tileToFit(size: Size, room: Size): number {
  const exact = Math.min(room.width / size.width, room.height / size.height);
  return exact >= SMALLEST_PANE - 1 ? Math.floor(exact) : exact;
}

/** A frame for a map in the middle of an area of a canvas. */
export function frameIn(context: CanvasRenderingContext2D, size: Size, area: Rect): Frame {
  const cell = tileToFit(size, area);
  const x = area.x + (area.width - size.width * cell) / 2;
  const y = area.y + (area.height - size.height * cell) / 2;
  // A frame is laid out in CSS pixels.
  const ratio = devicePixelRatio;
  return new Frame(context, { size, turned: false }, { x: x / ratio, y: y / ratio, cell: cell / ratio });
}

/** Paints a map as large as it fits in an area. Its glow reaches a few tiles further. */
export function paintMap(context: CanvasRenderingContext2D, map: WorldMap, look: MapLook, area: Rect): void {
  const painter = new GlassPainter(map, { marks: false, glows: true });
  painter.show(look);
  painter.paint(frameIn(context, mapSize(map), area));
}
