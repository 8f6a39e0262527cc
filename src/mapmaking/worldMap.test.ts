import { expect, test } from "vitest";
import { playableTiles, tierAt, worldMapSchema } from "./worldMap.ts";

const map = { name: "Two", colors: new Array(6).fill("#e8853a"), rows: ["010", "006"] };

test("only cells with a tier are tiles", () => {
  expect(playableTiles(map)).toEqual([
    { tile: 1, tier: 1 },
    { tile: 5, tier: 6 },
  ]);
  expect([-1, 0, 1, 1.5, 5, 6].map((tile) => tierAt(map, tile))).toEqual([null, null, 1, null, 6, null]);
});

test.each([
  [["11", "1"], "Rows differ in length"],
  [["17"], "digits 0 to 6"],
  [["00"], "needs a playable tile"],
  [["1".repeat(257)], "at most 256 cells wide"],
  [new Array(257).fill("1"), "at most 256 cells high"],
])("bad rows are refused with the cause (%#)", (rows, cause) => {
  expect(worldMapSchema.safeParse({ ...map, rows }).error?.message).toContain(cause);
});
