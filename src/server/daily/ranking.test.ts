import { expect, test } from "vitest";
import { scoreOf } from "./ranking.ts";

test("runs are ordered by depth, then lives, then gold, debts included", () => {
  const bestFirst = [
    [10, 40, -900],
    [10, 2, 0],
    [10, 1, 99_999],
    [10, 0, 5],
    [10, 0, -900],
    [9, 0, 99_999],
    [1, 0, 0],
  ].map(([depth, lives, gold]) => scoreOf({ depth, lives, gold }));
  expect(bestFirst).toEqual([...new Set(bestFirst)].sort((a, b) => b - a));
});
