import { cellAt, positionOf, type Size } from "../../minefield/grid.ts";
import type { Tier, WorldMap } from "../worldMap.ts";

/** What a cell holds: a tier, or 0 for background. */
export type Ink = Tier | 0;

export function cellsOf({ rows }: WorldMap): Ink[] {
  return Array.from(rows.join(""), Number) as Ink[];
}

export function rowsOf(cells: readonly number[], width: number): string[] {
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
}

/** The cells that share an edge with this one. */
export function sidesOf(size: Size, cell: number): number[] {
  const { x, y } = positionOf(size, cell);
  const sides = [
    cellAt(size, x, y - 1),
    cellAt(size, x - 1, y),
    cellAt(size, x + 1, y),
    cellAt(size, x, y + 1),
  ];
  return sides.filter((side) => side !== null);
}
