import { expect, test } from "vitest";
import { DESCENT } from "../content/descent.ts";
import { readMove } from "../testing/notation.ts";
import { scenario } from "../testing/scenario.ts";
import { endingOf } from "./ending.ts";

const key = { S: "stopwatch", B: "bad-deal" };

test.each([
  ["guessForExit", "*... / .... / .... / ...X", {}, "a1"],
  ["guessToSurviveExit", "*S*-- / --*-- / ----- / ----- / ---*X", { stopwatch: 1 }, "a1"],
  ["mineOverHole", "*S*-- / --*-- / ----- / ----- / o--*X", { stopwatch: 1 }, "a1"],
  ["chosenMine", "*.*-- / --*-- / ----- / ----- / ---*X", {}, "a1"],
  ["chosenHole", "B--- / ---- / o--- / --*X", { "bad-deal": 1 }, "a1"],
  ["neededHole", "B--- / ---- / S--- / --*X", { "bad-deal": 1, stopwatch: 1 }, "a1"],
  ["unseenTile", "B... / .*.. / .... / ...X", { "bad-deal": 1 }, "a1"],
  ["exit", "S--- / ---- / ---- / --*X", { stopwatch: 1 }, "d4"],
])("%s", (ending, board, challenges, move) => {
  const levels = DESCENT.levels.map((level) => ({ ...level, challenges }));
  const run = scenario({ board, key, ruleset: { ...DESCENT, levels }, lives: 1 });
  const before = run.view;
  expect(run.play(move).view.phase).toBe("lost");
  expect(endingOf(before, readMove(move, before.size), run.view)).toBe(ending);
});
