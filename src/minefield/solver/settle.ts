import { type Budget, spend } from "./budget.ts";
import type { Position } from "./position.ts";

/** A constraint as it stands once the settled cells are taken out of it. */
export interface Clue {
  /** Its index among the position's constraints. */
  id: number;
  cells: readonly number[];
  unsettledCount: number;
  fewest: number;
  most: number;
}

export interface Settled {
  mines: number[];
  unsettled: number[];
  /** By cell, in order of id. Absent for a cell that is settled or that no constraint covers. */
  cluesOf: (Clue[] | undefined)[];
}

/** Whether a clue rules out any way of filling its unsettled cells. */
export function isBinding(clue: Clue): boolean {
  return clue.fewest > 0 || clue.most < clue.unsettledCount;
}

/** Settles every cell that one constraint at a time can decide. Answers null on a contradiction. */
export function settle(position: Position, budget: Budget): Settled | null {
  const cluesOf: (Clue[] | undefined)[] = new Array(position.cellCount);
  const pending: Clue[] = [];
  for (const { cells, fewest, most } of position.constraints) {
    spend(budget, 1 + cells.length);
    const clue = { id: pending.length, cells, unsettledCount: cells.length, fewest, most };
    pending.push(clue);
    for (const cell of cells) {
      const clues = cluesOf[cell];
      if (clues) clues.push(clue);
      else cluesOf[cell] = [clue];
    }
  }

  const mines: number[] = [];
  const isSettled: (true | undefined)[] = new Array(position.cellCount);
  for (let clue = pending.pop(); clue; clue = pending.pop()) {
    if (Math.max(clue.fewest, 0) > Math.min(clue.most, clue.unsettledCount)) return null;
    if (!isDecisive(clue)) continue;

    const mine = clue.most === 0 ? 0 : 1;
    for (const cell of clue.cells) {
      const clues = cluesOf[cell];
      if (!clues) continue;
      cluesOf[cell] = undefined;
      isSettled[cell] = true;
      if (mine) mines.push(cell);
      for (const other of clues) {
        other.unsettledCount--;
        other.fewest -= mine;
        other.most -= mine;
        if (other.most <= 0 || other.fewest >= other.unsettledCount) pending.push(other);
      }
    }
  }
  return { mines, unsettled: position.unknown.filter((cell) => !isSettled[cell]), cluesOf };
}

function isDecisive({ unsettledCount, fewest, most }: Clue): boolean {
  return unsettledCount > 0 && (most === 0 || fewest === unsettledCount);
}
