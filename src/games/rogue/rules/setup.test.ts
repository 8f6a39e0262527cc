import { describe, expect, test } from "vitest";
import { CONTENT } from "../content/allContent.ts";
import { scenario } from "../testing/scenario.ts";
import { createGame } from "./createGame.ts";
import { MAX_SEED_LENGTH } from "./setup.ts";

describe("starting a run", () => {
  const game = createGame(CONTENT);

  test.each(CONTENT.rulesets.flatMap(({ id }) => [8, 40].map((size) => [id, size])))(
    "%s can be played at size %i",
    (ruleset, size) => {
      expect(game.view(game.start({ ruleset, size }, "a").state).cells).toHaveLength(size * size);
    },
  );

  test.each([7, 41, 0, -8, 8.5, Number.NaN, Number.POSITIVE_INFINITY])("size %d is refused", (size) => {
    expect(game.start({ ruleset: "classic", size }, "a")).toEqual({
      refused: "bad_setup",
      reason: expect.stringContaining("from 8 to 40"),
    });
  });

  test.each(["", "Classic", "__proto__"])('the ruleset "%s" is refused, with those that exist', (ruleset) => {
    expect(game.start({ ruleset }, "a")).toEqual({
      refused: "bad_setup",
      reason: expect.stringContaining("classic"),
    });
  });

  test("any text is a seed, and each has its own board", () => {
    const seeds = ["", " ", "a", "A", "a/b?c&d", "💣", "\ud83d", "\0", "x".repeat(MAX_SEED_LENGTH)];
    const states = seeds.map((seed) => game.start({ ruleset: "classic" }, seed).state);
    expect(states.map(({ seed }) => seed)).toEqual(seeds);
    expect(new Set(states.map(({ cells }) => JSON.stringify(cells))).size).toBe(seeds.length);
  });

  test("a seed too long for a link is refused, with the limit", () => {
    expect(game.start({ ruleset: "classic" }, "x".repeat(MAX_SEED_LENGTH + 1)).reason).toContain(
      String(MAX_SEED_LENGTH),
    );
  });
});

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
