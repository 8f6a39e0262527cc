import { neighboursOf } from "../../../../minefield/grid.ts";
import { gridOfSide } from "../../rules/layBoard.ts";
import type { View } from "../../rules/view.ts";

/** Whether a flood has left this cell standing. */
export function isHole({ size, cells }: View, cell: number): boolean {
  return (
    !cells[cell]?.shown &&
    neighboursOf(gridOfSide(size), cell).some((near) => cells[near]?.shown && cells[near].tile === "safe")
  );
}

export function holesOf(view: View): number[] {
  return [...view.cells.keys()].filter((cell) => isHole(view, cell));
}
