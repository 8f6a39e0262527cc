import { percentChance } from "#kernel/numbers.ts";
import type { Advice } from "./advice.ts";
import type { Finding } from "./clues.ts";
import { stripedBy, whyGuessWords } from "./guessWords.ts";
import { type Pattern, patternOf } from "./patterns.ts";
import type { Reason } from "./reason.ts";
import { type Claim, groundsOf, type ProofStep } from "./steps.ts";
import { type Namer, some, stepWords } from "./words.ts";

/** What a page says of one cell. A `settled` finding comes from an earlier page. */
export type Mark =
  | { kind: "number"; letter: string }
  | { kind: Finding; settled: boolean }
  | { kind: "supposed"; finding: Finding }
  | { kind: "guess"; percent: number }
  | { kind: "shared" | "involved" | "played" };

export interface Page {
  /** The reason that it is a step of. */
  heading?: string;
  text: string;
  marks: Map<number, Mark>;
}

/** What the coach says: a summary, and then a page for each step of its reasons. */
export interface Lesson {
  title: string;
  summary: Page;
  steps: Page[];
  pattern: Pattern | null;
}

export const GAVE_UP = "This position has too many possibilities to work through, so the coach gave up.";
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Gives each number a letter when it is first mentioned. */
export class Letters {
  readonly #cells: number[] = [];

  readonly name: Namer = ({ at, total }) => `${total} (${this.markOf(at as number).letter})`;

  markOf(cell: number): Mark & { kind: "number" } {
    if (!this.#cells.includes(cell)) this.#cells.push(cell);
    // Letters come round again only in a proof so long that their first use is far behind.
    return { kind: "number", letter: ALPHABET.charAt(this.#cells.indexOf(cell) % ALPHABET.length) };
  }
}

function marksOf(step: ProofStep, supposition: ProofStep | undefined, letters: Letters): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  const mines = new Set(step.clues.flatMap((clue) => clue.mines));
  for (const { at, undecided } of step.clues) {
    if (at !== null) marks.set(at, letters.markOf(at));
    for (const cell of undecided) marks.set(cell, { kind: "involved" });
  }
  for (const cell of groundsOf(step))
    marks.set(cell, { kind: mines.has(cell) ? "mine" : "safe", settled: true });
  for (const cell of step.shared) marks.set(cell, { kind: "shared" });
  for (const cell of step.cells) marks.set(cell, { kind: step.finding, settled: false });
  if (supposition)
    marks.set(supposition.cells[0] as number, { kind: "supposed", finding: supposition.finding });
  return marks;
}

export function pagesOf(reason: Reason | null, heading: string, letters: Letters): Page[] {
  let supposition: ProofStep | undefined;
  return (reason?.steps ?? []).map((step) => {
    const text = stepWords(step, reason as Reason, letters.name, supposition !== undefined);
    if (step.rule === "suppose") supposition = step;
    return { heading, text, marks: marksOf(step, supposition, letters) };
  });
}

export function overviewOf(advice: Advice, reason: Reason | null, letters: Letters): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  if (advice.kind === "safe") marks.set(advice.cell, { kind: "safe", settled: false });
  if (advice.kind === "guess") {
    marks.set(advice.cell, { kind: "guess", percent: percentChance(advice.chance) });
    for (const cell of stripedBy(advice)) marks.set(cell, { kind: "shared" });
  }
  return markProof(marks, reason, letters);
}

/** A proof that reads one number, or one and then another, is short enough for a summary. */
function isBrief({ steps, usesCount }: Reason): boolean {
  return (
    !usesCount &&
    steps.length <= 2 &&
    steps.every(({ rule, clues }) => rule === "deduce" && clues.length === 1)
  );
}

/** Marks what `proofWords` speaks of. */
function markProof(marks: Map<number, Mark>, reason: Reason | null, letters: Letters): Map<number, Mark> {
  for (const cell of reason?.numbers ?? []) marks.set(cell, letters.markOf(cell));
  for (const { cells, finding } of reason && isBrief(reason) ? reason.steps.slice(0, -1) : [])
    for (const cell of cells) if (!marks.has(cell)) marks.set(cell, { kind: finding, settled: true });
  return marks;
}

/**
 * Ends a claim with what it rests on: ": it follows from two numbers and how many mines are left." A brief proof is
 * given whole instead. It is its lesson's first, so its numbers have the first letters.
 */
export function proofWords(reason: Reason | null): string {
  if (!reason) return ", though the proof is too long to show.";
  const { numbers, usesCount, steps } = reason;
  const { name } = new Letters();
  if (isBrief(reason)) return `. ${steps.map((step) => stepWords(step, reason, name, false)).join(" ")}`;
  const count = numbers.length > 0 && some(numbers.length, "number");
  return `: it follows from ${[count, usesCount && "how many mines are left"].filter(Boolean).join(" and ")}.`;
}

function hintWords(advice: Advice): [title: string, text: string] {
  switch (advice.kind) {
    case "safe":
      return ["A safe cell", `The ticked cell is safe${proofWords(advice.reason)}`];
    case "guess":
      return [
        "Time to guess",
        `No cell is certain to be safe. The best guess is the ringed one, where the chance of a mine is ${percentChance(advice.chance)}%. ${whyGuessWords(advice)}`,
      ];
    case "finished":
      return ["Nothing to open", "Every covered cell is a mine."];
    case "impossible":
      return ["An impossible position", advice.why];
    case "gave_up":
      return ["Too tangled", GAVE_UP];
  }
}

export function hintLesson(advice: Advice): Lesson {
  const letters = new Letters();
  const reason = advice.kind === "safe" ? advice.reason : null;
  const steps = pagesOf(reason, "Why it is safe", letters);
  const [title, text] = hintWords(advice);
  return {
    title,
    summary: { text, marks: overviewOf(advice, reason, letters) },
    steps,
    pattern: reason && patternOf(reason),
  };
}

/** A cell that was certain, and why. */
export function proofLesson(
  title: string,
  text: string,
  { cell, finding }: Claim,
  reason: Reason | null,
): Lesson {
  const letters = new Letters();
  const steps = pagesOf(reason, finding === "safe" ? "Why it was safe" : "Why it was a mine", letters);
  const marks = markProof(new Map([[cell, { kind: finding, settled: false }]]), reason, letters);
  return { title, summary: { text, marks }, steps, pattern: reason && patternOf(reason) };
}
