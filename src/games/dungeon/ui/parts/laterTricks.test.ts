import { expect, test } from "vitest";
import { book } from "../../content/game.ts";
import { laterTricksOf } from "./laterTricks.ts";

const abbot = book.enemies.get("silent-abbot");
const FIRST_HALF = ["drain", "cleanse", "immune:bleed"];

test("a boss's card gives away nothing of a phase that has not been met", () => {
  expect(laterTricksOf(abbot, FIRST_HALF)).toEqual([]);
});

test("a boss's card tells what a later phase was seen to bring", () => {
  expect(laterTricksOf(abbot, [...FIRST_HALF, "regen", "immune:exposed"])).toEqual([
    { below: 50, features: { regen: 7 }, immune: ["exposed"] },
  ]);
});
