import { describe, expect, test } from "vitest";
import { scenario } from "../testing/scenario.ts";

describe("checking a saved run", () => {
  const position = { board: "L * / . X", key: { L: "car-loan" } };
  const { game, state: inLevel } = scenario(position).play("a1");
  const { state: inShop } = scenario(position).play("b2");
  const withCell = (index, change) => ({
    ...inLevel,
    cells: inLevel.cells.with(index, { ...inLevel.cells[index], ...change }),
  });
  const offer = (item, sold = false) => ({ item, sold });

  test("a sound one passes", () => {
    expect([game.check(inLevel), game.check(inShop)]).toEqual([undefined, undefined]);
  });

  test.each([
    ["an unknown ruleset", { ...inLevel, setup: { ruleset: "gone" } }, '"gone"'],
    ["an impossible size", { ...inLevel, setup: { ruleset: "classic", size: 1000 } }, "from 8 to 40"],
    ["an unknown tile", withCell(2, { tile: "gone" }), '"gone"'],
    ["an unknown purchase", { ...inLevel, bag: ["gone"] }, '"gone"'],
    ["an unknown relic", { ...inLevel, relics: ["gone"] }, '"gone"'],
    ["an unknown offer", { ...inShop, offers: [offer("gone")] }, '"gone"'],
    ["an unknown last blow", { ...inLevel, lastBlow: "gone" }, '"gone"'],
    ["an exit among its purchases", { ...inLevel, bag: ["exit"] }, "no shop sells"],
    ["a mine on offer", { ...inShop, offers: [offer("mine")] }, "no shop sells"],
    ["one offer twice", { ...inShop, offers: [offer("pickaxe", true), offer("pickaxe")] }, "twice"],
    ["a level past the last", { ...inLevel, level: 4 }, "past the end"],
    ["a shop after the last level", { ...inShop, level: 3 }, "past the end"],
    ["no lives, in play", { ...inLevel, lives: 0 }, "lives"],
    ["lives, though lost", { ...inLevel, phase: "lost" }, "lives"],
    ["a cell missing", { ...inLevel, cells: inLevel.cells.slice(1) }, "wrong size"],
    ["no board", { ...inShop, size: 0, cells: [] }, "one exit"],
    ["two exits", withCell(2, { tile: "exit" }), "one exit"],
    ["the exit open, in play", withCell(3, { open: true }), "no exit left"],
    ["the exit shown, in play", withCell(3, { exposed: true }), "no exit left"],
    ["a number that lies", withCell(2, { number: 2 }), "number"],
    ["a Safe tile beside a mine", withCell(2, { tile: "safe" }), "number"],
    ["an effect off the board", { ...inLevel, lasting: [4] }, "effect"],
    ["an effect from a covered tile", withCell(0, { open: false }), "effect"],
  ])("one with %s is refused, with the cause", (_name, state, cause) => {
    expect(game.check(state)?.reason).toContain(cause);
  });
});
