import { expect, test } from "vitest";
import { CONTENT } from "../content/allContent.ts";
import { createGame } from "../rules/createGame.ts";
import { fight } from "./habits/fighting.ts";
import { playRun, stateAfter } from "./playRun.ts";

const game = createGame(CONTENT);

/** A new hero forges a recipe, if given one, and meets the first elite with the rules that the game wrote. */
function meetSentinel(runes) {
  const start = stateAfter(game, "lesson", [{ type: "travel", room: "cells-forge" }]);
  start.hero.runes.push("venom");
  const ingredients = runes.map((id) => ({ kind: "rune", id }));
  const from = runes.length > 0 ? game.apply(start, { type: "forge", ingredients }).state : start;
  from.visits["cells-elite"] = { foes: ["stone-sentinel"], prize: [], left: [], sold: [] };
  return playRun(game, fight, "lesson", { from: { ...from, room: "cells-elite" } }).fights[0];
}

test.each(["ember bolt linger", "venom bolt linger", "venom bolt"])(
  "%s wins by its default rule",
  (recipe) => {
    const { won, hpLeft } = meetSentinel(recipe.split(" "));
    expect(won).toBe(true);
    expect(hpLeft).toBeGreaterThan(0.2);
  },
);

test("the starter spell loses clearly, and slowly enough for the log to be read", () => {
  const { won, rounds, damage } = meetSentinel([]);
  expect(won).toBe(false);
  expect(rounds).toBeGreaterThanOrEqual(5);
  expect(damage).toBeLessThan(game.book.enemies.get("stone-sentinel").hp / 4);
});
