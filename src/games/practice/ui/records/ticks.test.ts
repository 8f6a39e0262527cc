import { expect, test } from "vitest";
import { ticksAround } from "./ticks.ts";

test.each([
  [
    [13, 31],
    [10, 15, 20, 25, 30, 35],
  ],
  [
    [0.31, 0.58],
    [0.3, 0.4, 0.5, 0.6],
  ],
  [[2], [2, 2.1]],
  [
    [3, 70],
    [0, 20, 40, 60, 80],
  ],
])("%j lie within %j", (values, ticks) => {
  expect(ticksAround(values, [0.1, 1, 5])).toEqual(ticks);
});
