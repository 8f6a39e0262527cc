// What the coach says of the move that lost a game.
import { percentChance } from "#kernel/numbers.ts";
import type { Verdict } from "./advice.ts";
import { whyGuessWords } from "./guessWords.ts";
import { GAVE_UP, type Lesson, Letters, type Mark, overviewOf, pagesOf, proofWords } from "./lesson.ts";
import { patternOf } from "./patterns.ts";
import type { Reason } from "./reason.ts";

const TITLES: Readonly<Record<Verdict["kind"], string>> = {
  provable_mine: "A provable mine",
  known_mine: "A mine you had seen",
  needless_guess: "A needless guess",
  forced_guess: "A forced guess",
  gave_up: "Too tangled to judge",
};

function fatalWords({ kind, chance, reason, fiftyFifty }: Verdict): string {
  if (fiftyFifty?.length === 1)
    return "A true 50/50: nothing on the board could ever tell the cell that you hit from the ringed one.";
  if (fiftyFifty)
    return "A true 50/50: the cell that you hit and the ringed ones could be filled in two ways, and nothing on the board could ever tell which.";
  if (kind === "gave_up") return GAVE_UP;
  if (kind === "known_mine") return "You had hit that mine before, and taken the move back.";
  if (kind !== "provable_mine")
    return `The chance of a mine in the cell that you hit was ${percentChance(chance as number)}%.`;
  return `The cell that you hit had to be a mine${proofWords(reason)}`;
}

function insteadWords(verdict: Verdict): string {
  const { cell, instead, chord, fiftyFifty, ignoredMark } = verdict;
  if (ignoredMark) return "The ticked cell was marked × as a safe place to begin.";
  if (fiftyFifty) {
    return instead.kind === "safe"
      ? "The ticked cell was safe, but this guess would still have been waiting."
      : "That was bad luck.";
  }
  if (instead.kind === "safe") {
    const which = chord?.wrongFlags.includes(instead.cell)
      ? "The flagged cell with the tick"
      : "The ticked cell";
    return `${which} was certain to be safe${verdict.reason && instead.reason ? "." : proofWords(instead.reason)}`;
  }
  if (instead.kind !== "guess") return "";
  if (instead.cell === cell) {
    const wasSafest = percentChance(instead.chance) === percentChance(instead.leastChance);
    const rivals =
      wasSafest || instead.why.kind === "look_ahead"
        ? "there was no better guess"
        : "no safer guess would have won more often";
    return `No cell was safe, and ${rivals}. That was bad luck.`;
  }
  return `No cell was certain to be safe. The coach's guess is the ringed one, at ${percentChance(instead.chance)}%. ${whyGuessWords(instead)}`;
}

function chordWords({ chord }: Verdict): string {
  if (!chord) return "";
  const flags = chord.wrongFlags.length === 1 ? "a wrong flag" : "wrong flags";
  return `You opened the cells around a number that had ${flags}, crossed out here.`;
}

export function reasonTaughtBy({ reason, instead }: Verdict): Reason | null {
  return reason ?? (instead.kind === "safe" ? instead.reason : null);
}

export function lossLesson(verdict: Verdict): Lesson {
  const { kind, cell, reason, instead, fiftyFifty } = verdict;
  const letters = new Letters();
  const whySafe = instead.kind === "safe" ? instead.reason : null;
  const minePages = pagesOf(reason, "Why it was a mine", letters);
  // The two reasons often begin alike. The second starts where it has something new to say.
  const allSafePages = pagesOf(whySafe, "Why the ticked cell was safe", letters);
  const firstNew = allSafePages.findIndex(({ text }) => !minePages.some((page) => page.text === text));
  const safePages = firstNew < 0 ? [] : allSafePages.slice(firstNew);

  // The summary speaks of one reason only.
  const taught = reasonTaughtBy(verdict);
  const wasBadLuck = instead.kind === "guess" && (fiftyFifty !== undefined || instead.cell === cell);
  const marks = wasBadLuck
    ? new Map<number, Mark>()
    : overviewOf(instead, fiftyFifty ? null : taught, letters);
  for (const other of fiftyFifty ?? []) marks.set(other, { kind: "guess", percent: 50 });
  // It stays striped if the words count it among those.
  if (marks.get(cell)?.kind !== "shared") marks.set(cell, { kind: "involved" });
  const sentences = [chordWords(verdict), fatalWords(verdict), insteadWords(verdict)];
  return {
    title: TITLES[kind],
    summary: { text: sentences.filter(Boolean).join(" "), marks },
    steps: [...minePages, ...safePages],
    pattern: taught && patternOf(taught),
  };
}
