import { expect, test } from "vitest";
import { SAMPLE_WEEK } from "../testing/sampleBoards.ts";
import { featOf, nextTile, patchOf } from "./tiles.ts";

const map = { ...SAMPLE_WEEK.map, rows: ["10111", "01002", "01111"] };
const states = (known) => (tile) => known[tile] ?? "idle";

test("a patch joins edge to edge: not by corners, across tiers, or round the side of the map", () => {
  expect(patchOf(map, 0)).toEqual([0]);
  expect(patchOf(map, 4)).toEqual([4, 3, 2]);
  expect(patchOf(map, 6)).toEqual([6, 11, 12, 13, 14]);
  expect(patchOf(map, 1)).toEqual([]);
});

test("the next tile stays in the patch, though another patch is nearer", () => {
  expect(nextTile(map, { tier: 1, near: 6 }, states({ 6: "won", 11: "won", 12: "won", 13: "active" }))).toBe(
    14,
  );
});

test("after the patch comes the nearest unplayed tile of that tier", () => {
  expect(nextTile(map, { tier: 1, near: 2 }, states({ 2: "won", 3: "won", 4: "won" }))).toBe(6);
});

test("an unfinished tile is offered once nothing is unplayed, and nothing once all is lit", () => {
  expect(nextTile(map, { tier: 2, near: 0 }, states({ 9: "lost" }))).toBe(9);
  expect(nextTile(map, { tier: 2, near: 0 }, states({ 9: "won" }))).toBeNull();
});

test.each([
  ["part of a patch", [2, 3], null],
  ["a patch of one tile", [0], null],
  ["a whole patch", [2, 3, 4, 0], { kind: "patch", tiles: [4, 3, 2] }],
  [
    "everything",
    [0, 2, 3, 4, 6, 11, 12, 13, 14, 9],
    { kind: "picture", tiles: [9, 0, 2, 3, 4, 6, 11, 12, 13, 14] },
  ],
])("the feat for lighting %s", (_name, wins, feat) => {
  expect(featOf(map, wins, (tile) => (wins.includes(tile) ? "won" : "idle"))).toEqual(feat);
});
