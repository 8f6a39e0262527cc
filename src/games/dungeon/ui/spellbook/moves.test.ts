import { expect, test } from "vitest";
import { moved, swapped } from "./moves.ts";

const loadout = { active: ["a", "b", "c", "d"], reserve: ["e"], skills: ["cleave"] };

test("a spell moves only to where there is room", () => {
  expect(moved(loadout, "a", "reserve")).toEqual({
    ...loadout,
    active: ["b", "c", "d"],
    reserve: ["e", "a"],
  });
  expect(moved(loadout, "e", "book")).toEqual({ ...loadout, reserve: [] });
  expect(moved(loadout, "e", "active")).toBeUndefined();
});

test("two spells trade places, carried or not", () => {
  expect(swapped(loadout, "e", "b")).toEqual({ ...loadout, active: ["a", "e", "c", "d"], reserve: ["b"] });
  expect(swapped(loadout, "z", "a").active).toEqual(["z", "b", "c", "d"]);
});
