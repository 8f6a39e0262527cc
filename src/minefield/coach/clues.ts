import { gridOf, neighboursOf } from "../grid.ts";
import { type Budget, OutOfSteps, spend } from "../solver/budget.ts";
import { type Constraint, mineProbabilities } from "../solver/probabilities.ts";
import type { Sight } from "../solver/seen.ts";

export type Finding = "safe" | "mine";
export type Findings = ReadonlyMap<number, Finding>;

/** There are `total` mines among `cells`. */
export interface Clue {
  /** The cell of the number that says so, or null for the board's mine count. */
  at: number | null;
  total: number;
  cells: readonly number[];
}

/** A clue in the light of what has been found: it needs `need` more mines among its `undecided` cells. */
export interface ClueBalance extends Omit<Clue, "cells"> {
  mines: number[];
  safe: number[];
  undecided: number[];
  need: number;
}

export interface Evidence {
  /** The numbers that touch an unknown cell. */
  numbers: Clue[];
  count: Clue;
  /** The mines that are in plain sight. */
  shown: Findings;
  numbersBeside(cell: number): readonly Clue[];
  /** Every search for a proof is charged to it, for a caller that has many to make. */
  account?: Budget | undefined;
}

/** What the solver may spend on each cell of a supposition. A reason that takes more is no use to a person. */
const SOLVER_STEPS_PER_CELL = 300;

export function evidenceIn({ spec, seen }: Sight, account?: Budget): Evidence {
  const grid = gridOf(spec);
  const isCovered = (cell: number): boolean => seen[cell] === "unknown" || seen[cell] === "mine";
  const covered = [...seen.keys()].filter(isCovered);
  const numbers: Clue[] = [];
  const beside = new Map<number, Clue[]>();
  for (const [at, total] of seen.entries()) {
    if (typeof total !== "number") continue;
    const clue = { at, total, cells: neighboursOf(grid, at).filter(isCovered) };
    const unknown = clue.cells.filter((cell) => seen[cell] === "unknown");
    if (unknown.length > 0) numbers.push(clue);
    for (const cell of unknown) beside.set(cell, [...(beside.get(cell) ?? []), clue]);
  }
  return {
    numbers,
    count: { at: null, total: spec.mineCount, cells: covered },
    shown: new Map(covered.filter((cell) => seen[cell] === "mine").map((cell) => [cell, "mine"])),
    numbersBeside: (cell) => beside.get(cell) ?? [],
    account,
  };
}

export function standingOf({ at, total, cells }: Clue, found: Findings): ClueBalance {
  const mines = cells.filter((cell) => found.get(cell) === "mine");
  const safe = cells.filter((cell) => found.get(cell) === "safe");
  const undecided = cells.filter((cell) => !found.has(cell));
  return { at, total, mines, safe, undecided, need: total - mines.length };
}

/** Every cell that these clues alone decide, beyond what is already `found`. */
export function provedBy(clues: readonly Clue[], found: Findings, budget: Budget): Findings {
  const indexes = new Map<number, number>();
  const indexOf = (cell: number): number => indexes.get(cell) ?? indexes.set(cell, indexes.size).size - 1;
  const constraints: Constraint[] = [];
  let minesLeft: number | undefined;
  for (const clue of clues) {
    spend(budget, clue.cells.length);
    const { undecided, need } = standingOf(clue, found);
    const cells = undecided.map(indexOf);
    if (clue.at === null) minesLeft = need;
    else constraints.push({ cells, fewest: need, most: need });
  }

  // The solver always takes a mine count. With as many spare cells again, and half of all mined, it rules nothing out.
  const cellCount = minesLeft === undefined ? 2 * indexes.size : indexes.size;
  const unknown = Array.from({ length: cellCount }, (_, index) => index);
  const result = mineProbabilities(
    { cellCount, unknown, mineCount: minesLeft ?? indexes.size, constraints },
    { maxSteps: SOLVER_STEPS_PER_CELL * cellCount },
  );
  const proved = new Map<number, Finding>();
  if ("refused" in result) {
    if (result.refused === "gave_up") throw new OutOfSteps();
    return proved;
  }
  for (const [cell, index] of indexes) {
    if (result.probabilities[index] === 0) proved.set(cell, "safe");
    if (result.probabilities[index] === 1) proved.set(cell, "mine");
  }
  return proved;
}
