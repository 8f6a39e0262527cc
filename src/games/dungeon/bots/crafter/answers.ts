import type { Condition } from "../../rules/state/tactics.ts";
import type { Feature } from "../../rules/vocabulary.ts";

/** One rule of a build. A spell is named by its runes, the essence to evolve it with first. */
export type Line = ({ runes: string[] } | { skill: string }) & { when: Condition[] };
export type Answer = readonly Line[];

const cast = (runes: string, ...when: Condition[]): Line => ({ runes: runes.split(" "), when });
const use = (skill: string, ...when: Condition[]): Line => ({ skill, when });
const has = (status: string): Condition => ({ if: "targetHas", status });
const lacks = (status: string): Condition => ({ if: "targetLacks", status });
const rested = (value: number): Condition => ({ if: "notWithin", value });
const HURT: Condition = { if: "hpBelow", value: 50 };
const WORN_OFF: Condition = { if: "wornOff" };
const HEAVY: Condition = { if: "heavyIncoming" };

/** For each feature that breaks a habit, three builds that share no spell. The most pressing feature is first. */
export const ANSWERS = {
  shield: [
    [cast("ember bolt surge", { if: "targetAilments", value: 12 }), cast("venom bolt linger")],
    [cast("frost snare", rested(1)), cast("ember snare"), use("cleave")],
    [cast("storm bolt surge", has("chill")), cast("frost bolt echo"), use("cleave")],
  ],
  adapt: [
    [cast("ember bolt", has("chill")), cast("frost bolt"), use("cleave")],
    [cast("frost mist", has("burn")), cast("ember bolt linger"), use("cleave")],
    [cast("ember siphon bolt", has("shock")), cast("storm bolt"), use("cleave")],
  ],
  drain: [
    [cast("ember siphon", lacks("exposed")), use("flurry"), use("cleave")],
    [cast("ember edge", WORN_OFF), use("flurry"), use("cleave")],
    [cast("venom siphon edge", WORN_OFF), use("flurry"), use("cleave")],
  ],
  mirror: [
    [cast("ember familiar", rested(1)), cast("venom familiar linger", rested(2)), use("brace")],
    [cast("venom snare linger", rested(2)), cast("ember snare"), use("brace")],
    [cast("ember ward", WORN_OFF), cast("ember snare linger"), use("brace")],
  ],
  plating: [
    [cast("bloom bolt", HURT), cast("ember bolt linger"), use("brace", HEAVY), use("cleave")],
    [cast("venom bolt linger"), use("brace", HEAVY), use("cleave")],
    [cast("ember mist linger", rested(2)), cast("ember venom bolt"), use("brace", HEAVY), use("cleave")],
  ],
} satisfies Partial<Record<Feature, Answer[]>>;

export type Lesson = keyof typeof ANSWERS;
export const LESSONS = Object.keys(ANSWERS) as Lesson[];

export function recipesOf(answer: Answer): string[][] {
  return answer.flatMap((line) => ("runes" in line ? [line.runes] : []));
}
