import { expect, test } from "vitest";
import { nearestAhead } from "./arrows.ts";

const ORIGIN = { x: 0, y: 0 };
const RIGHT = { x: 1, y: 0 };

test("an arrow keeps to its row, though another row is nearer", () => {
  const inRow = { x: 100, y: 0 };
  expect(nearestAhead(ORIGIN, RIGHT, [{ x: 40, y: 50 }, { x: 200, y: 0 }, inRow])).toBe(inRow);
});

test("an arrow leaves its row when that has ended", () => {
  const below = { x: 40, y: 300 };
  expect(nearestAhead(ORIGIN, RIGHT, [{ x: -10, y: 0 }, below])).toBe(below);
});

test("nothing behind or in the same column is ahead", () => {
  expect(nearestAhead(ORIGIN, RIGHT, [ORIGIN, { x: -50, y: 0 }, { x: 1, y: 50 }])).toBeUndefined();
});
