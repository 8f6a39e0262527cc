import type { BoardSpec } from "../boardSpec.ts";
import { gridOf } from "../grid.ts";
import type { CellView } from "../view.ts";

interface Constraint {
  cells: number[];
  mines: number;
}

/**
 * What follows for certain from a board as a player sees it, taking flags as right. It never sees the mines
 * and shares no reasoning with the generator, so it can check the generator and play through a screen.
 */
export function certainCells(
  spec: BoardSpec,
  seen: readonly CellView[],
): { safe: number[]; mines: number[] } {
  const constrain = (cells: readonly number[], mines: number): Constraint => ({
    cells: cells.filter((cell) => seen[cell] === "covered"),
    mines: mines - cells.filter((cell) => seen[cell] === "flag").length,
  });
  const constraints = [
    constrain([...seen.keys()], spec.mineCount),
    ...gridOf(spec).neighbours.flatMap((around, cell) => {
      const view = seen[cell];
      return typeof view === "number" ? [constrain(around, view)] : [];
    }),
  ].filter(({ cells }) => cells.length > 0);

  const safe = new Set<number>();
  const mines = new Set<number>();
  const bound = (cells: number[], fewest: number, most: number) => {
    for (const cell of cells) {
      if (most === 0) safe.add(cell);
      if (fewest === cells.length) mines.add(cell);
    }
  };
  for (const each of constraints) bound(each.cells, each.mines, each.mines);
  if (safe.size + mines.size === 0) {
    for (const a of constraints) {
      for (const b of constraints) {
        const own = a.cells.filter((cell) => !b.cells.includes(cell));
        const shared = a.cells.length - own.length;
        const fewestShared = Math.max(0, b.mines - (b.cells.length - shared));
        bound(own, a.mines - Math.min(shared, b.mines), a.mines - fewestShared);
      }
    }
  }
  return { safe: [...safe], mines: [...mines] };
}
