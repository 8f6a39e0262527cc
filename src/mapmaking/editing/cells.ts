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
