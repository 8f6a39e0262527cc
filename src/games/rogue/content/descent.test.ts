import { describe, expect, test } from "vitest";
import { CONTENT } from "./allContent.ts";
import { DESCENT } from "./descent.ts";

// A table can meet the bots' targets and still be too harsh for a person.
describe.each(DESCENT.levels)("$name", ({ size, mines, ore, reward, challenges }) => {
  test("mines and Clovers cover about 23% of the board at most", () => {
    expect((mines + (challenges.clover ?? 0)) / size ** 2).toBeLessThan(0.235);
  });

  test("it hides at most 6 Stopwatches", () => {
    expect(challenges.stopwatch ?? 0).toBeLessThanOrEqual(6);
  });

  test("its ore, at the least that ore pays, is worth its reward", () => {
    expect(ore).toBeGreaterThanOrEqual(reward);
  });
});

test("no two levels in a row make the player hunt for the same tile, but for the last", () => {
  const hunts = DESCENT.levels
    .slice(0, -1)
    .map(({ challenges }) => ["stopwatch", "bailiff"].find((tile) => tile in challenges));
  expect(hunts.filter((tile, level) => tile && tile === hunts[level - 1])).toEqual([]);
});

test("every challenge tile is on some level", () => {
  const placed = new Set(DESCENT.levels.flatMap(({ challenges }) => Object.keys(challenges)));
  expect(placed).toEqual(
    new Set(CONTENT.tiles.filter(({ kind }) => kind === "challenge").map(({ id }) => id)),
  );
});
