import type { Tier, WorldMap } from "../worldMap.ts";

/** What a cell holds: a tier, or 0 for background. */
export type Ink = Tier | 0;

const ZERO = "0".charCodeAt(0);

export function cellsOf({ rows }: WorldMap): Ink[] {
  // A plain loop, because the editor calls this for every cell that a stroke crosses.
  const cells: Ink[] = [];
  for (const row of rows) for (let x = 0; x < row.length; x++) cells.push((row.charCodeAt(x) - ZERO) as Ink);
  return cells;
}

export function rowsOf(cells: readonly number[], width: number): string[] {
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
}
