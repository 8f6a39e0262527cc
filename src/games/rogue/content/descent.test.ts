import { describe, expect, test } from "vitest";
import { CHALLENGE_TILES } from "./challengeTiles.ts";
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

test("every challenge tile is on some level", () => {
  const placed = new Set(DESCENT.levels.flatMap(({ challenges }) => Object.keys(challenges)));
  expect(placed).toEqual(new Set(CHALLENGE_TILES.map(({ id }) => id)));
});
