import { expect, test } from "vitest";
import { ruleSchema } from "../../rules/state/tactics.ts";
import { CONDITION_KINDS, valueWordsOf, variantsOf } from "./conditionKinds.ts";

test("the screen offers every condition that the rules know", () => {
  const known = ruleSchema.shape.conditions.def.element.def.options.flatMap(({ shape }) => shape.if.options);
  expect(CONDITION_KINDS.map(({ first }) => first.if).sort()).toEqual(known.sort());
});

test.each(CONDITION_KINDS)("$words starts at one of its own values, each with its own words", ({ first }) => {
  const words = variantsOf(first).map(valueWordsOf);
  expect(words.includes(valueWordsOf(first))).toBe(words.length > 0);
  expect(new Set(words).size).toBe(words.length);
});
