import { clamp } from "#kernel/numbers.ts";
import type { Point, Size } from "#minefield/grid.ts";

/** Where a grid lies in a viewport: its top left corner and the side of one cell, in CSS pixels. */
export interface Framing {
  x: number;
  y: number;
  cell: number;
}

export interface Bounds {
  grid: Size;
  viewport: Size;
  /** The gap that is kept, at most, between the grid and the viewport's edge. */
  margin: number;
  /** Where the middle of a grid that fits belongs, if not in the middle of the viewport. */
  rest?: Point;
}

/** What a camera shows. */
export interface View extends Bounds {
  framing: Framing;
  /** The size of cell at which it shows the whole grid. */
  fit: number;
}

/**
 * The largest cell that shows the whole grid. It is whole device pixels, so that every cell is drawn alike, unless
 * cells are so small that rounding would waste much of the viewport.
 */
export function fittingCell({ grid, viewport, margin }: Bounds, pixelRatio: number): number {
  const exact = Math.min(
    (viewport.width - 2 * margin) / grid.width,
    (viewport.height - 2 * margin) / grid.height,
  );
  const pixels = exact * pixelRatio;
  return (pixels >= 3 ? Math.floor(pixels) : Math.max(pixels, 0.1)) / pixelRatio;
}

/** Keeps the grid in view: as near its rest as can be along a side where it fits, and never pulled past its edge. */
export function confine({ x, y, cell }: Framing, { grid, viewport, margin, rest }: Bounds): Framing {
  const along = (offset: number, length: number, room: number, middle = room / 2): number =>
    length + 2 * margin <= room
      ? clamp(middle - length / 2, margin, room - margin - length)
      : Math.min(margin, Math.max(room - margin - length, offset));
  return {
    x: along(x, grid.width * cell, viewport.width, rest?.x),
    y: along(y, grid.height * cell, viewport.height, rest?.y),
    cell,
  };
}

/** The part of the grid that is in the viewport, counted in cells. */
export function visiblePart({ framing, grid, viewport }: View): Size & { x: number; y: number } {
  const { cell } = framing;
  const [x, y] = [Math.max(0, -framing.x / cell), Math.max(0, -framing.y / cell)];
  return {
    x,
    y,
    width: Math.min(grid.width, (viewport.width - framing.x) / cell) - x,
    height: Math.min(grid.height, (viewport.height - framing.y) / cell) - y,
  };
}

/** The smallest pan that shows a cell along with the ring of cells around it. */
export function bringIntoView(framing: Framing, bounds: Bounds, column: number, row: number): Framing {
  const { cell } = framing;
  const along = (offset: number, index: number, room: number): number =>
    Math.min(Math.max(offset, (1 - index) * cell), room - (index + 2) * cell);
  const x = along(framing.x, column, bounds.viewport.width);
  const y = along(framing.y, row, bounds.viewport.height);
  return confine({ x, y, cell }, bounds);
}
