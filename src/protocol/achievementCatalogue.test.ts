import { expect, test } from "vitest";
import { ACHIEVEMENTS } from "./achievementCatalogue.ts";

test("there are at least 20 achievements, and no two are alike", () => {
  expect(ACHIEVEMENTS.length).toBeGreaterThanOrEqual(20);
  for (const keyOf of [
    ({ id }) => id,
    ({ name }) => name,
    ({ icon }) => icon,
    ({ fact, goal }) => fact + goal,
  ])
    expect(new Set(ACHIEVEMENTS.map(keyOf)).size).toBe(ACHIEVEMENTS.length);
});
