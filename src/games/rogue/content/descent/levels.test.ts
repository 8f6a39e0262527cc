import { expect, test } from "vitest";
import { unique } from "#kernel/lists.ts";
import { testItems } from "../../testing/cases.ts";
import { IN_STILL_AIR, oilLeft } from "../../testing/descent.ts";
import { accepted } from "../../testing/scenario.ts";
import { CLASSIC } from "../classic.ts";
import { DESCENT } from "../descent.ts";
import { rogue } from "../game.ts";

const LEVELS = DESCENT.stages.flat();
const CORRIDOR = "...... / ****** / ...... / ...... / ****** / oo.SFX";

testItems(
  LEVELS.flatMap(({ rule }) => rule ?? []),
  {
    seep: { "gives oil for a flood": { board: "... / ... / o*X", play: "a1", after: oilLeft(12) } },
    brittle: {
      "opens the plain sides of ore": {
        board: "*.* / .oG / *.X",
        play: "b2",
        picture: [". 2 .", "2 o .", ". 1 ."],
      },
    },
    offering: { "pays for a life": { board: CORRIDOR, play: "a2", after: { gold: 20, lives: 2 } } },
    firedamp: { "burns oil with a mine": { board: CORRIDOR, play: "a2", after: oilLeft(5) } },
    crystal: {
      "names the least number that ore lies on": {
        board: CORRIDOR,
        play: "start",
        after: { plan: { poorestOre: 3 } },
      },
    },
    clockmaker: {
      "burns more on the fifth dig": {
        board: CORRIDOR,
        play: "a1, b1, c1, d1, a6",
        log: ["player opens a6", "ore +4 gold", "clockmaker -1 oil"],
      },
      "stops with the last Stopwatch": {
        board: CORRIDOR,
        play: "d6, a1, b1, c1, d1",
        after: { effects: [{ text: "The clocks have stopped" }], ...oilLeft(5) },
      },
    },
    tollkeeper: {
      "raises the toll with each dig": {
        board: CORRIDOR,
        play: "a1, a6",
        after: { expedition: { leaving: { toll: 106 } } },
      },
    },
    moth: { "gives oil for treasure": { board: CORRIDOR, play: "a6", after: oilLeft(11) } },
    "forged-mines": {
      "takes savings that would pay his toll": {
        board: CORRIDOR,
        gold: 500,
        play: "start",
        after: { gold: 60 },
      },
      "asks more for each relic": {
        board: CORRIDOR,
        relics: ["wick", "vein"],
        play: "a1",
        after: { expedition: { leaving: { toll: 150 } } },
      },
      "rubs out what a relic marks": {
        board: CORRIDOR,
        relics: ["entrepreneur"],
        play: "start",
        check: ({ view }) => expect(view.cells.filter(({ mark }) => mark)).toEqual([]),
      },
      "gilds some mines": {
        board: CORRIDOR,
        play: "start",
        check: ({ view }) => expect(view.plan.challenges["gilded-mine"]).toBeGreaterThan(0),
      },
    },
    "forged-ore": {
      "takes large savings": { board: CORRIDOR, gold: 61, play: "start", after: { gold: 60 } },
      "leaves a debt as it is": { board: CORRIDOR, gold: -9, play: "start", after: { gold: -9 } },
      "charges for a fake": {
        board: CORRIDOR,
        play: "a1, e6",
        after: { expedition: { leaving: { toll: 105 } } },
      },
    },
  },
  IN_STILL_AIR,
);

test("each level has an id, a name and a palette of its own", () => {
  for (const field of ["id", "name", "theme"])
    expect(unique(LEVELS.map((level) => level[field]))).toHaveLength(LEVELS.length);
});

test("no board is too large to show whole on a phone", () => {
  expect(Math.max(...LEVELS.map(({ size }) => size))).toBeLessThanOrEqual(14);
});

test("every way down meets two bosses, and the second is the Forger", () => {
  const bosses = DESCENT.stages.map((stage) => unique(stage.map(({ boss }) => boss)));
  const none = [undefined];
  expect(bosses).toEqual([
    none,
    none,
    ["The Clockmaker", "The Tollkeeper", "The Moth"],
    none,
    none,
    ["The Forger"],
  ]);
});

test("all of Classic's tiles and relics are here, and every trap is on some level", () => {
  const { items } = rogue.bookOf({ setup: { ruleset: "descent" } });
  expect([...CLASSIC.tiles, ...CLASSIC.relics].filter(({ id }) => !items.has(id))).toEqual([]);
  const laid = LEVELS.flatMap(({ challenges }) => Object.keys(challenges));
  expect(DESCENT.tiles.filter(({ id, kind }) => kind === "challenge" && !laid.includes(id))).toEqual([]);
});

test.each(DESCENT.kits)(
  "the $name starts with its own tools, relics and gold",
  ({ id, tools, relics, gold }) => {
    const view = rogue.view(accepted(rogue.start({ ruleset: "descent", kit: id }, "kit")).state);
    expect(view).toMatchObject({ relics, gold, expedition: { tools: tools.map((tool) => ({ id: tool })) } });
  },
);

test("a kit's drawback is real", () => {
  const oilOf = (kit) => accepted(rogue.start({ ruleset: "descent", kit }, "kit")).state.oil;
  expect(oilOf("surveyor")).toBe(oilOf("miner") - 4);
});

test("each depth keeps the hardships above it, and adds one that shows", () => {
  const { state } = accepted(rogue.start({ ruleset: "descent" }, "depths"));
  const shops = DESCENT.depths.map((_, index) => {
    const setup = { ruleset: "descent", depth: index + 1 };
    const cell = state.cells.findIndex(({ tile }) => tile === "exit");
    const found = rogue.apply({ ...state, setup, gold: 500 }, { type: "reveal", cell }).state;
    const { shop, expedition } = rogue.view(rogue.apply(found, { type: "reveal", cell }).state);
    const [{ toll, oil, ore, mines, challenges }] = shop.doors;
    return [
      toll,
      -oil,
      -ore,
      mines,
      Object.values(challenges)[0],
      shop.rerollPrice,
      -shop.offers.length,
      -expedition.restedLives,
    ];
  });
  for (const [index, figures] of shops.slice(1).entries()) {
    const changes = figures.map((figure, at) => Math.sign(figure - shops[index][at])).filter(Boolean);
    expect(changes, `depth ${index + 2}`).toEqual([1]);
  }
});
