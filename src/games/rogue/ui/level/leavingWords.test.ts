import { expect, test } from "vitest";
import { billOf, outcomeOf } from "./leavingWords.ts";

const PAID = { toll: 70, gains: [], short: 0, debt: 0, losses: [], fatal: false, inFull: false };

test.each([
  [{}, 96, "26 gold left", []],
  [{ gains: [{ source: "minimalist", gold: 12 }] }, 60, "2 gold left", [["minimalist", "+12 gold"]]],
  [
    {
      gains: [
        { source: "survey", gold: 15 },
        { source: "tax-collector", gold: 1 },
      ],
    },
    60,
    "6 gold left",
    [["Your relics", "+16 gold"]],
  ],
  [
    { short: 14, debt: 28, losses: [{ source: "stopwatch", lives: 1 }] },
    56,
    "28 debt, −1 life",
    [
      ["14 short, doubled", "28 debt"],
      ["stopwatch", "−1 life"],
    ],
  ],
  [{ short: 41, debt: 41 }, 29, "41 debt, no shop", [["41 short", "41 debt"]]],
  [
    { short: 139, debt: 200, losses: [{ source: "toll", lives: 2 }] },
    -69,
    "200 debt, −2 lives",
    [
      ["100 short, doubled", "200 debt"],
      ["39 more, 25 a life", "−2 lives"],
      ["To save a life, find", "14 gold"],
    ],
  ],
  [
    { short: 270, debt: 200, fatal: true, losses: [{ source: "toll", lives: 2 }] },
    -200,
    "the run ends",
    [
      ["100 short, doubled", "200 debt"],
      ["170 more, 25 a life", "−2 lives"],
      ["To survive, find", "145 gold"],
    ],
  ],
  [
    { short: 5, inFull: true, fatal: true, losses: [{ source: "toll", lives: 3 }] },
    65,
    "the run ends",
    [["The last toll is due in full", "5 short"]],
  ],
])("leaving with %j is told in brief and in full", (change, gold, outcome, bill) => {
  const leaving = { ...PAID, ...change };
  expect([outcomeOf(leaving, gold), billOf(leaving, { loan: 100, goldPerLife: 25 }, (id) => id)]).toEqual([
    outcome,
    bill,
  ]);
});

test("a debt that the shop's credit covers does not shut it", () => {
  expect(outcomeOf({ ...PAID, short: 20, debt: 40 }, 50, 60)).toBe("40 debt");
});
