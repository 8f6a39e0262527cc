import { expect, test } from "vitest";
import { ruleSchema } from "../../rules/state/tactics.ts";
import { CONDITION_KINDS, valueWordsOf, variantsOf, whenOf } from "./conditionKinds.ts";

test("the screen offers every condition that the rules know", () => {
  const known = ruleSchema.shape.conditions.def.element.def.options.flatMap(({ shape }) => shape.if.options);
  expect(CONDITION_KINDS.map(({ first }) => first.if).sort()).toEqual(known.sort());
});

test.each(CONDITION_KINDS)("$words starts at one of its own values, each with its own words", ({ first }) => {
  const words = variantsOf(first).map(valueWordsOf);
  expect(words.includes(valueWordsOf(first))).toBe(words.length > 0);
  expect(new Set(words).size).toBe(words.length);
});

test("every kind of condition reads as English after its action", () => {
  expect(CONDITION_KINDS.map(({ first }) => whenOf([first]))).toEqual([
    "if it has worn off",
    "if not used for 1 round",
    "in the first round",
    "every 2 rounds",
    "from round 3",
    "if my HP is below 30%",
    "if my HP is above 50%",
    "if my mana is below 30%",
    "if my mana is above 50%",
    "if I am Poisoned",
    "if I am not Focused",
    "if my weapon has a spell",
    "if target is Burning",
    "if target is not Burning",
    "if foe is plated",
    "if foe is not plated",
    "if target's HP is below 30%",
    "if target's HP is above 50%",
    "if target's ailments reach 10",
    "if target is weak to it",
    "if target has not adapted",
    "if a heavy blow is coming",
    "if there are at least 2 foes",
  ]);
});

const [hurt, heavy] = [{ if: "hpBelow", value: 30 }, { if: "heavyIncoming" }];
const [everyOther, late] = [
  { if: "everyNth", value: 2 },
  { if: "fromRound", value: 3 },
];

test.each([
  ["always", []],
  ["if a heavy blow is coming and my HP is below 30%", [heavy, hurt]],
  ["if a heavy blow is coming, every 2 rounds", [heavy, everyOther]],
  ["every 2 rounds, if my HP is below 30%", [everyOther, hurt]],
  ["from round 3, every 2 rounds", [late, everyOther]],
])("a rule reads “%s”", (words, conditions) => {
  expect(whenOf(conditions)).toBe(words);
});
