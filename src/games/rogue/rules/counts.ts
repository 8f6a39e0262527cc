import type { View } from "./view.ts";

/** Copies, by id. */
export function tally(ids: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/** What is left of the tiles that a player knows were laid, by id. Copies that a relic added are not known. */
export function unrevealed({ cells }: View, laid: Readonly<Record<string, number>>): Map<string, number> {
  const left = new Map(Object.entries(laid));
  for (const cell of cells) {
    const copies = cell.shown && left.get(cell.tile);
    if (copies) left.set(cell.tile, copies - 1);
  }
  return left;
}
