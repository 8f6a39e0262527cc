import { expect, test } from "vitest";
import { causesOf, hindrancesIn, weariness } from "./hindrances.ts";

const QUIET = {
  dealt: [],
  taken: [],
  blocked: {},
  manaDrained: 0,
  stacksCleansed: 0,
  stacksLost: 0,
  dispels: 0,
  turnsStarved: 0,
};

test.each([
  [{ blocked: { plating: 60, resist: 5 }, turnsStarved: 2 }, /^Plating turned aside 60/],
  [{ blocked: { plating: 30, mirror: 25 } }, /^25 damage was thrown back/],
  [{ blocked: { brittle: 90, mirror: 25 } }, /^It is brittle: 90 damage/],
  [{ manaDrained: 30, turnsStarved: 5 }, /^30 of your mana was drained/],
  [{ manaDrained: 19, taken: [{ name: "Full Choir", amount: 60 }] }, /^Full Choir cost you 60 HP/],
  [{ blocked: { adapt: 80, regen: 12 } }, /adapted/],
  [{ blocked: { shield: 200 }, stacksLost: 9 }, /shield soaked up 200/],
  [{ blocked: { resist: 80, adapt: 25 } }, /adapted/],
  [{ blocked: { resist: 182, shield: 112 } }, /shield soaked up 112/],
  [{ blocked: { resist: 80, regen: 7 } }, /^80 damage was resisted/],
  [
    { blocked: { resist: 64, regen: 153 }, dealt: [{ amount: 149 }, { amount: 96 }] },
    /^Healing undid 153 of the 245/,
  ],
])("a defeat leads with what weighed most, case %#", (tally, fact) => {
  expect(hindrancesIn({ ...QUIET, ...tally })[0]).toMatch(fact);
});

test("what never happened is no hindrance", () => {
  expect(hindrancesIn(QUIET)).toEqual([]);
});

test("coming in spent outweighs everything, and a long fight says what fell on the hero", () => {
  const spent = weariness({ hp: 60, mana: 11 }, { maxHp: 70, maxMana: 48 });
  const tally = { ...QUIET, blocked: { plating: 200 } };
  expect(causesOf({ tally, round: 25 }, spent)).toEqual([
    "You came in with 11 of 48 mana.",
    "It ran to round 25, and from round 24 stone falls on you.",
    "Plating turned aside 200 damage.",
  ]);
});

test("a hero who has rested to 60% is not spent", () => {
  expect(weariness({ hp: 60, mana: 30 }, { maxHp: 100, maxMana: 50 })).toBeUndefined();
});
