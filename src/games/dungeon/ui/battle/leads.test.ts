import { expect, test } from "vitest";
import { leadsFrom } from "./leads.ts";

const QUIET = { blocked: {}, manaDrained: 0, stacksCleansed: 0, stacksLost: 0, dispels: 0, turnsStarved: 0 };

test.each([
  [{ blocked: { plating: 60, resist: 5 }, turnsStarved: 2 }, /^Plating turned aside 60/],
  [{ blocked: { plating: 30, mirror: 25 } }, /^25 damage was thrown back/],
  [{ manaDrained: 30, turnsStarved: 5 }, /^30 of your mana was drained/],
  [{ blocked: { adapt: 80, regen: 12 } }, /adapted/],
  [{ blocked: { shield: 200 }, stacksLost: 9 }, /shield soaked up 200/],
])("a defeat leads with what weighed most, case %#", (tally, fact) => {
  expect(leadsFrom({ ...QUIET, ...tally })[0].fact).toMatch(fact);
});

test("what never happened is no lead", () => {
  expect(leadsFrom(QUIET)).toEqual([]);
});
