import { unique } from "#kernel/lists.ts";
import { neighboursOf } from "../grid.ts";
import { type Budget, spend } from "../solver/budget.ts";
import type { Constraint } from "../solver/position.ts";
import type { Undecided } from "./Undecided.ts";

/** Sets of cells that are all under numbers, and that neither touch nor share a number with any other undecided cell. */
export function walledRegions(undecided: Undecided): number[][] {
  const regions: number[][] = [];
  const isTaken = new Uint8Array(undecided.grid.cellCount);
  for (const first of undecided.position.unknown) {
    if (isTaken[first] || !undecided.isClued(first)) continue;
    const region = [first];
    let isWalled = true;
    isTaken[first] = 1;
    const take = (cells: readonly number[]): void => {
      for (const cell of cells) {
        if (isTaken[cell] || !undecided.has(cell)) continue;
        if (undecided.isClued(cell)) {
          isTaken[cell] = 1;
          region.push(cell);
        } else isWalled = false;
      }
    };
    for (const cell of region) {
      take(neighboursOf(undecided.grid, cell));
      for (const { cells } of undecided.cluesOn(cell)) take(cells);
    }
    if (isWalled) regions.push(region);
  }
  return regions;
}

/**
 * Every way to put `mineCount` mines in these cells that fits their numbers, each as a list of its mines. Null if
 * there are more than `limit`. No number may count both a cell of these and another undecided one.
 */
export function listLayouts(
  undecided: Undecided,
  cells: readonly number[],
  mineCount: number,
  limit: number,
  budget: Budget,
): number[][] | null {
  const order = alongClues(undecided, cells);
  const balances = new Map<Constraint, { fewest: number; most: number; room: number }>();
  const balancesAt = order.map((cell) =>
    undecided.cluesOn(cell).map((clue) => {
      const balance = balances.get(clue) ?? { fewest: clue.fewest, most: clue.most, room: clue.cells.length };
      balances.set(clue, balance);
      return balance;
    }),
  );

  const layouts: number[][] = [];
  const mines: number[] = [];
  function fillFrom(index: number): void {
    const minesLeft = mineCount - mines.length;
    if (minesLeft < 0 || minesLeft > order.length - index || layouts.length > limit) return;
    const touched = balancesAt[index];
    spend(budget, touched ? 8 : mineCount);
    if (!touched) {
      layouts.push([...mines]);
      return;
    }
    for (const balance of touched) balance.room--;
    if (touched.every(({ fewest, room }) => fewest <= room)) fillFrom(index + 1);
    if (touched.every(({ most }) => most > 0)) {
      for (const balance of touched) {
        balance.fewest--;
        balance.most--;
      }
      mines.push(order[index] as number);
      fillFrom(index + 1);
      mines.pop();
      for (const balance of touched) {
        balance.fewest++;
        balance.most++;
      }
    }
    for (const balance of touched) balance.room++;
  }
  fillFrom(0);
  return layouts.length > limit ? null : layouts;
}

/** Finishing each number soon after it is begun cuts a wrong turn short. Cells under no number come last. */
function alongClues(undecided: Undecided, cells: readonly number[]): number[] {
  const order = new Set<number>();
  for (const first of cells) {
    if (order.has(first) || !undecided.isClued(first)) continue;
    const linked = new Set([first]);
    for (const cell of linked) {
      order.add(cell);
      for (const clue of undecided.cluesOn(cell)) for (const other of clue.cells) linked.add(other);
    }
  }
  return unique([...order, ...cells]);
}
