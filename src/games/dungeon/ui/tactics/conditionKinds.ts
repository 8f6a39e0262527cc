import { countOf } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { FEATURE_ADJECTIVES } from "../../rules/battle/conditions.ts";
import type { Condition, Priority } from "../../rules/content/conditions.ts";
import { FEATURES } from "../../rules/content/vocabulary.ts";

interface ConditionKind {
  group: "Me" | "The target" | "Timing";
  /** Its value, if it has one, is written after. */
  words: string;
  /** What a newly chosen one is. */
  first: Condition;
  note?: string;
  /** It names the rounds, so it reads without an "if". */
  isSchedule?: true;
}

export const CONDITION_KINDS: readonly ConditionKind[] = [
  {
    group: "Timing",
    words: "it has worn off",
    first: { if: "wornOff" },
    note: "Its ailment, ward, trap, summon or edge is gone",
  },
  { group: "Timing", words: "not used for", first: { if: "notWithin", value: 1 } },
  { group: "Timing", words: "in the first round", first: { if: "firstRound" }, isSchedule: true },
  { group: "Timing", words: "every", first: { if: "everyNth", value: 2 }, isSchedule: true },
  { group: "Timing", words: "from round", first: { if: "fromRound", value: 3 }, isSchedule: true },
  { group: "Me", words: "my HP is below", first: { if: "hpBelow", value: 30 } },
  { group: "Me", words: "my HP is above", first: { if: "hpAbove", value: 50 } },
  { group: "Me", words: "my mana is below", first: { if: "manaBelow", value: 30 } },
  { group: "Me", words: "my mana is above", first: { if: "manaAbove", value: 50 } },
  { group: "Me", words: "I am", first: { if: "selfHas", status: "poison" }, note: "A status" },
  { group: "Me", words: "I am not", first: { if: "selfLacks", status: "focus" }, note: "A status" },
  { group: "Me", words: "my weapon has a spell", first: { if: "imbued" } },
  {
    group: "The target",
    words: "target is",
    first: { if: "targetHas", status: "burn" },
    note: "A status, such as Burning",
  },
  {
    group: "The target",
    words: "target is not",
    first: { if: "targetLacks", status: "burn" },
    note: "A status, such as Burning",
  },
  {
    group: "The target",
    words: "foe is",
    first: { if: "targetIs", feature: "plating" },
    note: "Its nature, as far as you have learned it",
  },
  {
    group: "The target",
    words: "foe is not",
    first: { if: "targetIsNot", feature: "plating" },
    note: "Its nature, as far as you have learned it",
  },
  { group: "The target", words: "target's HP is below", first: { if: "targetHpBelow", value: 30 } },
  { group: "The target", words: "target's HP is above", first: { if: "targetHpAbove", value: 50 } },
  {
    group: "The target",
    words: "target's ailments reach",
    first: { if: "targetAilments", value: 10 },
    note: "All their stacks, added up",
  },
  { group: "The target", words: "target is weak to it", first: { if: "weakToIt" } },
  { group: "The target", words: "target has not adapted", first: { if: "unadapted" } },
  { group: "The target", words: "a heavy blow is coming", first: { if: "heavyIncoming" } },
  { group: "The target", words: "there are at least", first: { if: "foesAtLeast", value: 2 } },
];

function kindOf(condition: Condition): ConditionKind | undefined {
  return CONDITION_KINDS.find(({ first }) => first.if === condition.if);
}

export function wordsOf(condition: Condition): string {
  return kindOf(condition)?.words ?? condition.if;
}

/** The word that goes before a condition, given the one before it in its rule. */
export function conjunctionOf(condition: Condition, before: Condition | undefined): "if" | "and" | undefined {
  if (kindOf(condition)?.isSchedule) return undefined;
  return before && !kindOf(before)?.isSchedule ? "and" : "if";
}

/** "30%", "Burning". Nothing for a condition with no value. */
export function valueWordsOf(condition: Condition): string | undefined {
  if ("status" in condition) return book.statuses.get(condition.status).adjective;
  if ("feature" in condition) return FEATURE_ADJECTIVES[condition.feature];
  if (!("value" in condition)) return undefined;
  const { value } = condition;
  if (condition.if === "notWithin" || condition.if === "everyNth") return countOf(value, "round");
  if (condition.if === "foesAtLeast") return countOf(value, "foe");
  return /Below|Above/.test(condition.if) ? `${value}%` : String(value);
}

/** A rule's conditions as one sentence, in pieces, so that a card can stress each value. */
export function clausesOf(conditions: readonly Condition[]): { words: string; value: string }[] {
  return conditions.map((condition, index) => {
    const conjunction = conjunctionOf(condition, conditions[index - 1]);
    const gap = index === 0 ? "" : conjunction === "and" ? " " : ", ";
    const value = valueWordsOf(condition);
    return {
      words: `${gap}${conjunction ? `${conjunction} ` : ""}${wordsOf(condition)}${value ? " " : ""}`,
      value: value ?? "",
    };
  });
}

/** "always", "if my HP is below 30%, every 2 rounds". */
export function whenOf(conditions: readonly Condition[]): string {
  const clauses = clausesOf(conditions).map(({ words, value }) => words + value);
  return clauses.join("") || "always";
}

const PERCENTS = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const COUNTS: Partial<Record<Condition["if"], readonly number[]>> = {
  notWithin: [1, 2, 3, 4, 5],
  everyNth: [2, 3, 4, 5],
  fromRound: [2, 3, 4, 5, 6, 8, 10],
  foesAtLeast: [2, 3, 4],
  targetAilments: [3, 5, 8, 10, 15, 20, 30, 40],
};

/** The same condition with each value that it could have. */
export function variantsOf(condition: Condition): Condition[] {
  if ("status" in condition) return book.statuses.all.map(({ id }) => ({ ...condition, status: id }));
  if ("feature" in condition) return FEATURES.map((feature) => ({ ...condition, feature }));
  return "value" in condition
    ? (COUNTS[condition.if] ?? PERCENTS).map((value) => ({ ...condition, value }))
    : [];
}

export const PRIORITY_WORDS: Record<Priority, string> = {
  front: "the front",
  rear: "the rear",
  lowestHp: "lowest HP",
  highestHp: "highest HP",
  mostArmour: "most armour",
  weakToIt: "weakest to it",
  deadliest: "hardest hitter",
};
