import { unique } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { type Budget, spend } from "../solver/budget.ts";
import { type Clue, type ClueBalance, type Finding, type Findings, standingOf } from "./clues.ts";

/**
 * One thought, small enough for a sentence or two.
 *
 * - `deduce` weighs the first clue against the others. If they must put all its mines in the `shared` cells, the
 *   rest of its cells are safe. If they allow so few there that it needs all the rest, those are mines.
 * - `suppose` begins a supposition, which `clash` ends: the same weighing, but there are too many mines (`finding` is
 *   "safe") or too few ("mine").
 * - `cases` is the last resort: every arrangement agrees.
 */
export interface ProofStep {
  rule: "deduce" | "suppose" | "clash" | "cases";
  finding: Finding;
  cells: number[];
  clues: ClueBalance[];
  shared: number[];
  /** The least or the most mines that the other clues leave in the shared cells. */
  sharedMines: number;
}

export interface Claim {
  cell: number;
  finding: Finding;
}

/** A person can weigh one number against this many others. The mine count is also weighed against all. */
const MOST_OTHERS = 3;

/** Breaks a proof into the easiest steps that reach its claim. The clues must prove it. */
export function stepsTo(claim: Claim, clues: readonly Clue[], given: Findings, budget: Budget): ProofStep[] {
  const found = new Map(given);
  const steps: ProofStep[] = [];
  const take = (step: ProofStep): void => {
    steps.push(step);
    for (const cell of step.cells) found.set(cell, step.finding);
  };
  const standings = (): ClueBalance[] => clues.map((clue) => standingOf(clue, found));
  function reasonOn(isEnd: (step: ProofStep) => boolean): boolean {
    for (;;) {
      const options = easiestSteps(standings(), budget);
      const step = options.find(isEnd) ?? options[0];
      if (!step) return false;
      take(step);
      if (isEnd(step)) return true;
    }
  }

  if (reasonOn(({ cells }) => cells.includes(claim.cell))) return withoutAsides(steps);

  const bare = { cells: [claim.cell], shared: [], sharedMines: 0 };
  const open = standings().filter(({ undecided }) => undecided.length > 0);
  const byCases: ProofStep[] = [...steps, { ...bare, rule: "cases", finding: claim.finding, clues: open }];
  take({ ...bare, rule: "suppose", finding: claim.finding === "safe" ? "mine" : "safe", clues: [] });
  return withoutAsides(reasonOn(({ rule }) => rule === "clash") ? steps : byCases);
}

/** All the steps that need the fewest clues. */
function easiestSteps(standings: readonly ClueBalance[], budget: Budget): ProofStep[] {
  const mains = standings.map((main) => {
    spend(budget, standings.length + main.undecided.length);
    const own = new Set(main.undecided);
    const overlapping = standings.filter(
      (other) => other !== main && other.at !== null && other.undecided.some((cell) => own.has(cell)),
    );
    return { main, overlapping };
  });
  for (let size = 0; size <= MOST_OTHERS; size++) {
    const steps = mains.flatMap(({ main, overlapping }) =>
      choose(overlapping, size, budget).flatMap((others) => weigh(main, others, budget)),
    );
    if (steps.length > 0) return steps;
  }
  return mains.flatMap(({ main, overlapping }) => (main.at === null ? weigh(main, overlapping, budget) : []));
}

function choose<T>(items: readonly T[], size: number, budget: Budget): T[][] {
  if (size === 0) return [[]];
  spend(budget, items.length);
  return items.flatMap((item, index) =>
    choose(items.slice(index + 1), size - 1, budget).map((rest) => [item, ...rest]),
  );
}

function weigh(main: ClueBalance, others: readonly ClueBalance[], budget: Budget): ProofStep[] {
  spend(budget, main.undecided.length + others.length);
  const own = new Set(main.undecided);
  const overlaps = others.flatMap(({ undecided }) => undecided.filter((cell) => own.has(cell)));
  const shared = unique(overlaps);
  const cells = main.undecided.filter((cell) => !shared.includes(cell));
  const most = sum(others.map(({ need }) => need));
  const elsewhere = others.flatMap(({ undecided }) => undecided).length - overlaps.length;
  // A mine that two of the others share would be counted twice.
  const least = overlaps.length === shared.length ? most - elsewhere : 0;

  const clues = [main, ...others];
  const filled = { clues, shared, finding: "safe", sharedMines: least } as const;
  const starved = { clues, shared, finding: "mine", sharedMines: most } as const;
  if (least > main.need) return [{ ...filled, rule: "clash", cells: [] }];
  if (most + cells.length < main.need) return [{ ...starved, rule: "clash", cells: [] }];
  if (cells.length === 0) return [];
  if (least === main.need) return [{ ...filled, rule: "deduce", cells }];
  return most + cells.length === main.need ? [{ ...starved, rule: "deduce", cells }] : [];
}

/** The cells whose findings a step builds on. A clue that is full does not care which of its cells are safe. */
export function groundsOf({ rule, finding, clues }: ProofStep): number[] {
  const ignoresSafe = (index: number): boolean => rule !== "cases" && (index === 0) === (finding === "safe");
  return clues.flatMap(({ mines, safe }, index) => (ignoresSafe(index) ? mines : [...mines, ...safe]));
}

/** Keeps the last step, and those that it builds on. */
function withoutAsides(steps: readonly ProofStep[]): ProofStep[] {
  const needed = new Set<number>();
  const kept: ProofStep[] = [];
  for (const step of steps.toReversed()) {
    if (kept.length > 0 && !step.cells.some((cell) => needed.has(cell))) continue;
    kept.unshift(step);
    for (const cell of groundsOf(step)) needed.add(cell);
  }
  return kept;
}
