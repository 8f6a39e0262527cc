import { gridOf, neighboursOf } from "../grid.ts";
import type { Evidence, Sight } from "./clues.ts";

/**
 * The other half of a true 50/50, if a cell is in one: a number needs one mine in the two, and every cell that
 * touches only one of them is a mine. Nothing that is opened later can tell them apart.
 */
export function twinOf(
  { spec }: Sight,
  evidence: Evidence,
  chances: Float64Array,
  cell: number,
): number | undefined {
  const grid = gridOf(spec);
  const aroundOf = (at: number): number[] => [at, ...neighboursOf(grid, at)];
  const isMine = (at: number): boolean => chances[at] === 1 || evidence.shown.has(at);
  const cannotTell = (one: number, other: number): boolean =>
    aroundOf(one).every((near) => near === one || isMine(near) || aroundOf(other).includes(near));

  for (const { cells, total } of evidence.numbersBeside(cell)) {
    const [twin, ...more] = cells.filter((each) => each !== cell && !isMine(each) && chances[each] !== 0);
    const sharesOneMine =
      twin !== undefined && more.length === 0 && total - cells.filter(isMine).length === 1;
    if (sharesOneMine && cannotTell(cell, twin) && cannotTell(twin, cell)) return twin;
  }
  return undefined;
}
