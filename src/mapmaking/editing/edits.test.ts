import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMap, mapOf } from "../testing/maps.ts";
import { colorsOf } from "../testing/pictures.ts";
import { TIERS } from "../worldMap.ts";
import { countTiles } from "./distribution.ts";
import {
  boxAroundTiles,
  footprintOf,
  lineBetween,
  mirrorOf,
  paint,
  reframe,
  regionOf,
  swapTiers,
} from "./edits.ts";

const SIZE = { width: 4, height: 3 };
const EMPTY = mapOf("0000", "0000", "0000");

test.each([
  ["a line has no gaps", lineBetween(SIZE, 11, 0), ["1000", "0110", "0001"]],
  ["a wide brush stops at the edge", footprintOf(SIZE, 3, 3), ["0011", "0011", "0000"]],
  ["a mirror keeps the row", [mirrorOf(SIZE, 4), mirrorOf(SIZE, 10)], ["0000", "0001", "0100"]],
  ["a fill does not cross corners", regionOf(mapOf("0020", "0200", "2000"), 0), ["1100", "1000", "0000"]],
])("%s", (_, cells, rows) => {
  expect(paint(EMPTY, cells, 1).rows).toEqual(rows);
});

test("swapping two tiers moves their difficulty, and leaves the picture the same", () => {
  const tier = fc.constantFrom(...TIERS);
  fc.assert(
    fc.property(anyMap, tier, tier, (map, a, b) => {
      const swapped = swapTiers(map, a, b);
      expect(colorsOf(swapped)).toEqual(colorsOf(map));
      expect(countTiles(swapped)[a - 1]).toBe(countTiles(map)[b - 1]);
    }),
    { seed: 26 },
  );
});

test("a map can be trimmed, padded and stretched", () => {
  const map = mapOf("000", "012", "003");
  const box = boxAroundTiles(map);
  expect(reframe(map, box, box).rows).toEqual(["12", "03"]);
  expect(reframe(map, box, { width: 4, height: 2 }).rows).toEqual(["1122", "0033"]);
  expect(reframe(map, { x: -1, y: 1, width: 5, height: 3 }, { width: 5, height: 3 }).rows).toEqual([
    "00120",
    "00030",
    "00000",
  ]);
  expect(boxAroundTiles(EMPTY)).toBeNull();
});
