import { sum } from "#kernel/numbers.ts";
import { capitalised, listOf } from "#kernel/words.ts";
import type { ClueBalance, Finding } from "./clues.ts";
import type { Reason } from "./reason.ts";
import type { ProofStep } from "./steps.ts";

/** Names a number by its value and the letter that marks it on the board: `2 (B)`. */
export type Namer = (clue: ClueBalance) => string;

const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

const spelt = (count: number): string => SMALL_NUMBERS[count] ?? String(count);
export const some = (count: number, noun: string): string =>
  `${spelt(count)} ${noun}${count === 1 ? "" : "s"}`;
const isOrAre = (count: number): string => (count === 1 ? "is" : "are");
const allOf = (count: number): string => ["it", "both"][count - 1] ?? `all ${spelt(count)}`;

export function findingWords(finding: Finding, count: number): string {
  if (finding === "safe") return "safe";
  return count === 1 ? "a mine" : "mines";
}

/** "this 3 (A) has one mine already and needs two more", "two mines are left". */
function needOf(clue: ClueBalance, name: Namer, only = ""): string {
  const { at, need, mines } = clue;
  if (at === null) {
    const left = `${only}${some(need, "mine")} ${isOrAre(need)} left`;
    return mines.length > 0
      ? `with ${spelt(mines.length)} of the ${spelt(clue.total)} mines found, ${left}`
      : left;
  }
  return mines.length > 0
    ? `this ${name(clue)} has ${some(mines.length, "mine")} already and needs ${spelt(need)} more`
    : `this ${name(clue)} needs ${some(need, "mine")}`;
}

function aloneWords({ finding, cells }: ProofStep, clue: ClueBalance, name: Namer): string {
  const { at, total, mines, safe } = clue;
  const count = cells.length;
  if (finding === "safe") {
    if (total === 0)
      return `${at === null ? "the board has" : `this ${name(clue)} touches`} no mines, so every cell ${at === null ? "" : "around it "}is safe.`;
    if (at === null)
      return `every mine is accounted for, ${total} of ${total}, so all the other cells are safe.`;
    const rest = count === 1 ? "its other covered neighbour is" : "its other covered neighbours are";
    return `this ${name(clue)} already touches its ${total === 1 ? "mine" : some(total, "mine")}, so ${rest} safe.`;
  }
  const verdict = `so ${allOf(count)} ${isOrAre(count)} ${findingWords("mine", count)}.`;
  if (at !== null && mines.length + safe.length === 0) {
    return `this ${name(clue)} touches only ${some(count, "covered cell")}, ${verdict}`;
  }
  return `${needOf(clue, name)}. Only ${some(count, "cell")} can still take ${count === 1 ? "it" : "them"}, ${verdict.replace("so it", "so that")}`;
}

/** What the other numbers say of the cells that they share with the main clue. */
function sharedWords({ finding, shared, sharedMines, clues }: ProofStep, name: Namer): string {
  const others = clues.slice(1);
  const [first] = others as [ClueBalance];
  const striped = shared.length === 1 ? "the striped cell" : "the striped cells";
  const needs =
    others.length === 1
      ? needOf(first, name)
      : `${listOf(others.map((other) => `this ${name(other)}`))} ${others.some(({ mines }) => mines.length > 0) ? "still " : ""}need ${some(
          sum(others.map(({ need }) => need)),
          "mine",
        )} between them`;
  if (finding === "mine") return `${needs}, so ${striped} can hold ${spelt(sharedMines)} at most`;

  const elsewhere = others.flatMap(({ undecided }) => undecided).length - shared.length;
  if (elsewhere === 0) return `${needs}, which must be in ${striped}`;
  return `${needs}. Only ${spelt(elsewhere)} can go outside ${striped}, so at least ${spelt(sharedMines)} must be inside`;
}

function togetherWords(step: ProofStep, main: ClueBalance, name: Namer): string {
  const count = step.cells.length;
  const shared = sharedWords(step, name);
  if (step.finding === "mine") {
    const rest = `${main.at === null ? "the" : "its"} ${count === 1 ? "one other cell" : `${spelt(count)} other cells`}`;
    return `${shared}. But ${needOf(main, name)}, so ${rest} must be ${findingWords("mine", count)}.`;
  }
  if (main.at === null)
    return `${needOf(main, name, "only ")}. ${capitalised(shared)}. That leaves none for any other cell.`;
  const besides =
    main.mines.length > 0 ? `, with the ${some(main.mines.length, "mine")} that it has already` : "";
  const rest = count === 1 ? "its other neighbour is" : "its other neighbours are";
  return `${shared}. That fills this ${name(main)} too${besides}, so ${rest} safe.`;
}

function clashWords(step: ProofStep, main: ClueBalance, name: Namer): string {
  const { finding, sharedMines, shared, clues } = step;
  const subject = main.at === null ? "the board" : `this ${name(main)}`;
  const reach =
    main.mines.length + sharedMines + (finding === "mine" ? main.undecided.length - shared.length : 0);
  const fault =
    finding === "safe"
      ? `${subject} would have ${some(reach, "mine")}${main.at === null ? `, not ${spelt(main.total)}` : ""}`
      : `${subject} could get ${reach === 0 ? "no mine at all" : `only ${spelt(reach)} of its ${some(main.total, "mine")}`}`;
  return clues.length > 1 ? `${sharedWords(step, name)}. But then ${fault}.` : `but then ${fault}.`;
}

/** One step in plain words. `supposing` is true from the step after a `suppose`. */
export function stepWords(step: ProofStep, reason: Reason, name: Namer, supposing: boolean): string {
  const [main] = step.clues;
  const truth = findingWords(reason.finding, 1);
  if (!main) return `Suppose that the cell with the question mark were ${findingWords(step.finding, 1)}.`;
  if (step.rule === "cases") {
    const numbers = step.clues.filter(({ at }) => at !== null).length;
    const count = step.clues.find(({ at }) => at === null);
    const limit = count ? `${capitalised(needOf(count, name))}. ` : "";
    return `${limit}Try every way of giving ${numbers === 1 ? "this number its" : `these ${spelt(numbers)} numbers their`} mines: in each one that fits, the marked cell is ${truth}.`;
  }
  if (step.rule === "clash") {
    return `${capitalised(clashWords(step, main, name))} That cannot be, so the cell with the question mark is ${truth}.`;
  }
  const words = step.clues.length > 1 ? togetherWords(step, main, name) : aloneWords(step, main, name);
  return supposing ? `Then ${words}` : capitalised(words);
}
