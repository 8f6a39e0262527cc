import type { Position } from "../probabilities.ts";

/** Tries every layout of the unknown cells. Answers null if none fits. */
export function bruteForce({ cellCount, unknown, mineCount, constraints }: Position): number[] | null {
  const timesMined = new Array<number>(cellCount).fill(0);
  let layouts = 0;
  for (let bits = 0; bits < 1 << unknown.length; bits++) {
    const mines = unknown.filter((_, index) => (bits >> index) & 1);
    if (mines.length !== mineCount) continue;
    const fits = constraints.every(({ cells, fewest, most }) => {
      const count = cells.filter((cell) => mines.includes(cell)).length;
      return count >= fewest && count <= most;
    });
    if (!fits) continue;
    layouts++;
    for (const cell of mines) (timesMined[cell] as number)++;
  }
  return layouts === 0 ? null : timesMined.map((times) => times / layouts);
}
