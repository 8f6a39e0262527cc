import { expect, test } from "vitest";
import { recordText, withRun } from "./records.ts";

const ending = (phase, level, setup = { ruleset: "descent" }) => ({ phase, level, setup });

test("a record keeps the deepest level, until there are wins to count", () => {
  const lost = [ending("lost", 7), ending("lost", 2)].reduce(withRun, {});
  expect(recordText(lost.descent)).toBe("Best: level 7, in 2 runs");
  expect(recordText(withRun(lost, ending("won", 10)).descent)).toBe("1 win in 3 runs");
});

test("each ruleset has its own, and a custom size has none", () => {
  const endings = [
    ending("lost", 4),
    ending("won", 3, { ruleset: "classic" }),
    ending("won", 10, { ruleset: "descent", size: 8 }),
  ];
  expect(endings.reduce(withRun, {})).toEqual({
    descent: { runs: 1, wins: 0, deepest: 4 },
    classic: { runs: 1, wins: 1, deepest: 3 },
  });
});
