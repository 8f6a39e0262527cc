import { expect, test } from "vitest";
import { Rulebook } from "../rules/content/Rulebook.ts";
import { effectsOf } from "../rules/spells/grammar.ts";
import { makeupOf } from "../rules/spells/makeup.ts";
import { CONTENT } from "./allContent.ts";
import { choose, idsOf, outside } from "./testing/lists.ts";

const book = new Rulebook(CONTENT);

/** Every rank-1 mix of these runes that makes a spell. */
function mixesOf(runes) {
  return [...choose(2, runes), ...choose(3, runes)]
    .map((recipe) => makeupOf(book, recipe))
    .filter((makeup) => !("refused" in makeup) && effectsOf(book, makeup, 100).length > 0);
}

/** What a spell does, with every number left out. */
function behaviourOf(makeup) {
  const echoes = makeup.modifiers.some(({ echo }) => echo);
  return JSON.stringify([echoes, effectsOf(book, makeup, 100)], (_, value) =>
    typeof value === "number" ? undefined : value,
  );
}

const mixes = mixesOf(idsOf(CONTENT.runes.filter(({ innate }) => !innate)));

test("three recipes work at the first forge", () => {
  expect(mixesOf(CONTENT.hero.runes)).toHaveLength(3);
});

test("a hundred rank-1 recipes differ in more than numbers, before any secret", () => {
  const behaviours = new Set(mixes.filter(({ secret }) => !secret).map(behaviourOf));
  expect(behaviours.size).toBeGreaterThanOrEqual(100);
});

test("every secret can be forged at rank 1", () => {
  expect(outside(idsOf(mixes.flatMap(({ secret }) => secret ?? [])), idsOf(CONTENT.secrets))).toEqual([]);
});

test("every secret does something that its runes alone would not", () => {
  const isPlain = (makeup) => behaviourOf(makeup) === behaviourOf({ ...makeup, secret: undefined });
  expect(mixes.filter((makeup) => makeup.secret && isPlain(makeup)).map(({ runes }) => runes)).toEqual([]);
});
