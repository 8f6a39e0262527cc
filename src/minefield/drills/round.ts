import { byFrequency, commonest } from "#kernel/lists.ts";
import { percentChance } from "#kernel/numbers.ts";
import { pickOne, seedRandom } from "#kernel/random.ts";
import type { Lesson, Mark } from "../coach/lesson.ts";
import { PATTERN_IDS, type PatternId } from "../coach/patterns.ts";
import type { Gesture } from "../gestures/gesture.ts";
import type { Puzzle } from "./puzzle.ts";

export const ROUND_MS = 60_000;
/** So that clicking at random does not pay. */
export const PENALTY_MS = 5000;
const GOAL_STEP = 5;

/** One pattern, or a mix that leans on the player's misses. */
export type Focus = PatternId | "mix";

/** A mix begins with each pattern that was missed, the commonest first. After that, two in three are misses. */
export function patternAt(
  index: number,
  focus: Focus,
  missed: readonly PatternId[],
  seed: string,
): PatternId {
  if (focus !== "mix") return focus;
  const pool = missed.length > 0 && index % 3 !== 0 ? missed : PATTERN_IDS;
  return byFrequency(missed)[index]?.[0] ?? (pickOne(seedRandom(`${seed}/${index}`), pool) as PatternId);
}

/** Right only if the board proves it, so a lucky guess is wrong. Null for a click that answers nothing. */
export function isRightAnswer({ seen, chances }: Puzzle, { kind, cell }: Gesture): boolean | null {
  if (kind === "chord" || seen[cell] !== "unknown") return null;
  return chances[cell] === Number(kind === "flag");
}

export function wrongAnswerLesson({ chances, lesson }: Puzzle, { cell }: Gesture, howToFlag: string): Lesson {
  const chance = chances[cell] as number;
  const { text, marks } = lesson.summary;
  const mark = marks.get(cell);
  const isMarked = mark !== undefined && !("settled" in mark && mark.settled);
  const where = isMarked ? "" : " at the arrow";
  const fault =
    chance === 1
      ? `You opened a mine${where}. To answer with a mine, flag it: ${howToFlag}.`
      : chance === 0
        ? `You flagged a safe cell${where}. To answer with a safe cell, open it.`
        : `At the arrow, the chance of a mine was ${percentChance(chance)}%.`;
  const withArrow = isMarked ? marks : new Map<number, Mark>([...marks, [cell, { kind: "played" }]]);
  return { ...lesson, summary: { text: `${fault} ${text}`, marks: withArrow } };
}

/** The score to aim for next. */
export function goalAfter(best: number): number {
  return GOAL_STEP * (Math.floor(best / GOAL_STEP) + 1);
}

/** Another drill: of the pattern that was missed most, or else the next harder one. */
export function drillAfter(focus: Focus, missed: readonly PatternId[]): Focus {
  const mostMissed = commonest(missed.filter((id) => id !== focus));
  const harder = focus === "mix" ? PATTERN_IDS[0] : PATTERN_IDS[PATTERN_IDS.indexOf(focus) + 1];
  return mostMissed ?? harder ?? "mix";
}
