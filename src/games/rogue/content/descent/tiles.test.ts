import { describe, expect } from "vitest";
import { testItems } from "../../testing/cases.ts";
import { IN_STILL_AIR, oilLeft } from "../../testing/descent.ts";
import { CORE_TILES } from "./coreTiles.ts";
import { SHOP_TILES, SUPPLIES } from "./shopTiles.ts";
import { TRAPS } from "./traps.ts";

/** The top and bottom rows are all numbers of 2 or more, which can be dug one at a time. */
const CORRIDOR = "@..... / ****** / ...... / ...... / ****** / o.o.oX";

describe("core tiles", () => {
  testItems(
    CORE_TILES,
    {
      safe: {
        "floods for one oil": {
          board: "... / ... / o*X",
          play: "a1",
          picture: ["0 0 0", "1 1 1", ". . ."],
          after: oilLeft(9),
        },
      },
      number: {
        "burns one oil": { board: ".*. / ... / ..X", play: "a1", log: ["player opens a1", "dry-dig -1 oil"] },
      },
      rock: {
        "cannot be dug or flagged": {
          board: "#*. / ... / ..X",
          play: "c1",
          refuses: { a1: "nothing_to_do", "flag a1": "nothing_to_do" },
        },
      },
      mine: {
        "takes a life and no oil": {
          board: "*.. / ... / ..X",
          play: "a1",
          log: ["player opens a1", "mine -1 life"],
        },
      },
      "gilded-mine": {
        "glints, is counted, and explodes": {
          board: "@.. / ... / ..X",
          play: "b1",
          check(run) {
            expect(run.at("b1")).toMatchObject({ number: 1, tells: ["glint"] });
            expect(run.play("a1").log).toEqual(["player opens a1", "gilded-mine -1 life"]);
          },
        },
      },
      exit: {
        "only shows when it is dug, for no oil": {
          board: "*.. / ... / ..X",
          play: "c3",
          log: ["player finds the exit"],
          after: { exit: 8, phase: "level" },
        },
      },
      ore: {
        "pays its number squared, and burns no oil": {
          board: "*o* / .*. / ..X",
          play: "b1",
          log: ["player opens b1", "ore +9 gold"],
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("traps", () => {
  const board = "@*o / .*o / o*X";
  testItems(
    TRAPS,
    {
      "auto-grat": {
        "takes 12 gold, and burns oil": {
          board,
          gold: 20,
          play: "a1",
          log: ["player opens a1", "auto-grat -12 gold", "dry-dig -1 oil"],
        },
      },
      "car-loan": {
        "charges for later specials, into debt": {
          board: "@*Z / ..G / ..X",
          play: "a1, c2",
          after: { gold: -2 },
        },
      },
      "math-test": {
        "hides the next four numbers for good": {
          board: CORRIDOR,
          play: "a1, b1, c1, d1, e1, f1",
          after: { effects: [] },
          refuses: { "chord b1": "number_hidden" },
          check: (run) => expect(run.picture[0]).toBe("@ ? ? ? ? 2"),
        },
      },
      "snake-venom": {
        "takes a life on the eighth dig after it": {
          board: CORRIDOR,
          play: "a1, b1, c1, d1, e1, f1, a3, b3",
          after: { lives: 3 },
          check: (run) => expect(run.play("c3").view.lives).toBe(2),
        },
        "spares the last": {
          board: CORRIDOR,
          lives: 1,
          play: "a1, b1, c1, d1, e1, f1, a3, b3, c3",
          after: { lives: 1 },
        },
      },
      "bad-deal": { "pays for a life": { board, play: "a1", after: { gold: 15, lives: 2 } } },
      "blood-pact": {
        "takes one of three lives": { board, play: "a1", after: { lives: 2 } },
        "leaves two alone": { board, lives: 2, play: "a1", after: { lives: 2 } },
      },
      "snake-oil": {
        "spoils two ores, and not the third": {
          board,
          play: "a1, c1, c2, a3",
          after: { gold: 4, effects: [] },
        },
      },
      stopwatch: {
        "takes a life at the exit": {
          board,
          gold: 100,
          play: "c3, c3",
          after: { totals: { livesLost: 1 }, lastBlow: "stopwatch" },
        },
        "takes none once dug": { board, gold: 100, play: "a1, c3, c3", after: { totals: { livesLost: 0 } } },
      },
      clover: {
        "raises the pay of ore beside it, and is harmless": {
          board: "@o* / ... / ..X",
          play: "b1, a1",
          after: { gold: 4, lives: 3 },
        },
      },
      "fools-gold": {
        "glints without reeking, and is a dry dig": {
          board: "@.* / ... / ..X",
          play: "b1",
          check(run) {
            expect(run.at("b1").tells).toEqual(["glint"]);
            expect(run.play("a1").view).toMatchObject({ gold: 0, ...oilLeft(8) });
          },
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("shop tiles", () => {
  /** The ore on c1 pays 4, and that on a4 pays 1. */
  const board = "@*o* / .... / .*.. / o..X";
  testItems(
    SHOP_TILES,
    {
      diamond: {
        "pays, and burns no oil": { board, play: "a1", log: ["player opens a1", "diamond +40 gold"] },
      },
      zirconium: { pays: { board, play: "a1", after: { gold: 15 } } },
      "one-up": {
        "gives a life": { board, play: "a1", after: { lives: 4 } },
        "says so at five": { board, lives: 5, play: "a1", log: ["player opens a1", "one-up idles"] },
      },
      "good-deal": {
        "sells a life": { board, gold: 10, play: "a1", after: { lives: 4, gold: 0 } },
        "needs the whole price": { board, gold: 9, play: "a1", after: { lives: 3, gold: 9 } },
        "takes nothing for a life that cannot be held": {
          board,
          gold: 10,
          lives: 5,
          play: "a1",
          after: { gold: 10 },
        },
      },
      "poker-chip": {
        "marks the richest ore and a mine alike": {
          board,
          play: "a1",
          check: (run) => expect([run.at("b1"), run.at("c1").mark]).toEqual([run.at("c1"), "wager"]),
        },
      },
      pickaxe: {
        "opens what is beside it but mines, and disarms traps": {
          board: "@*. / oB. / ..X",
          play: "a1",
          picture: ["@ . .", "o B .", ". . ."],
          after: { gold: 1, lives: 3 },
        },
      },
      compass: {
        "marks the nearest ore, and shows the exit": {
          board,
          play: "a1",
          log: ["player opens a1", "compass acts on c1", "compass finds the exit"],
        },
      },
      scratchcard: { "adds to later treasure": { board, play: "a1, c1, b2", after: { gold: 8 } } },
      "remote-control": {
        "flags the mines within two cells": {
          board,
          play: "a1",
          log: ["player opens a1", "remote-control acts on b1 b3"],
        },
      },
      "advance-payment": {
        "opens the richest ore": {
          board,
          play: "a1",
          log: ["player opens a1", "advance-payment opens c1", "ore +4 gold"],
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("supplies", () => {
  const shop = { stock: [{ from: ["oil-flask"] }] };
  testItems(
    SUPPLIES,
    {
      "oil-flask": {
        "adds oil to the next level, as its door shows": {
          board: "X",
          gold: 200,
          play: "a1, a1",
          check(run) {
            const [{ oil }] = run.view.shop.doors;
            expect(run.play("buy oil-flask").view.shop.doors[0].oil).toBe(oil + 3);
            expect(run.play("proceed").view.expedition.oil).toEqual({ left: oil + 3, full: oil + 3 });
          },
        },
      },
      "extra-life": {
        "gives a life, once in a shop": {
          board: "X",
          gold: 300,
          play: "a1, a1, buy extra-life, reroll",
          after: { lives: 4 },
          refuses: { "buy extra-life": "not_for_sale" },
        },
        "is not sold at five lives": {
          board: "X",
          gold: 300,
          lives: 5,
          play: "a1, a1",
          refuses: { "buy extra-life": "no_room" },
        },
      },
    },
    { ...IN_STILL_AIR, shop },
  );
});
