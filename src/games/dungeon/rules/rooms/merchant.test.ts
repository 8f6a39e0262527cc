import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTENT } from "../../content/allContent.ts";
import { testCases } from "../../testing/cases.ts";
import { Scenario } from "../../testing/scenario.ts";
import { createGame } from "../createGame.ts";

const stock = (run) => Object.fromEntries(run.view.room.shop.offers.map(({ item, left }) => [item, left]));

describe("a merchant", () => {
  testCases(
    {
      "sells what the hero can pay for": {
        hero: { gold: 119 },
        play: "buy potion",
        news: ["gold -20", "give potion"],
        refuses: { "buy sword": "too_poor", "buy mail": "sold_out" },
      },
      "runs out, and restocks the next day all but what is unique": {
        play: "buy potion, buy potion, buy sword",
        refuses: { "buy potion": "sold_out" },
        check: (run) => expect(stock(run.play("passTime 60"))).toEqual({ potion: 2, sword: 0 }),
      },
      "keeps some wares for the night, and a stone teaches its rune for good": {
        refuses: { "buy frost-stone": "sold_out" },
        check: (run) =>
          expect(run.play("passTime 50", "buy frost-stone", "sell frost-stone").view.hero.runes).toContain(
            "frost",
          ),
      },
      "buys for 40%": {
        hero: { bag: ["wand"] },
        play: "sell wand",
        news: ["gold 40"],
        refuses: { "sell wand": "no_item" },
      },
      "takes a trade-in for 60%": {
        hero: { bag: ["wand"] },
        play: "buy sword wand",
        after: { hero: { gold: 460, bag: ["sword"] } },
      },
      "gives no change on one": {
        hero: { bag: ["wand"] },
        play: "buy potion wand",
        after: { hero: { gold: 500, bag: ["potion"] } },
      },
      "takes no key": {
        hero: { bag: ["key"] },
        refuses: { "sell key": "not_for_sale", "buy potion key": "not_for_sale" },
      },
      "only trades with a full bag": {
        hero: { bag: Array(20).fill("wand") },
        refuses: { "buy potion": "bag_full", "buy potion wand": undefined },
      },
      "gives a discount from a talk, of 30% at most": {
        play: "travel shrine, talk hermit, choose bribe, proceed, travel shop, buy sword",
        news: ["gold -70", "give sword"],
      },
      "deals in the shop only": {
        hero: { bag: ["wand"] },
        play: "travel camp",
        refuses: { "buy potion": "not_here", "sell wand": "not_here" },
      },
    },
    { play: "travel shrine, travel shop", hero: { gold: 500 } },
  );
});

test("with the real wares and any discount, no run of deals ends with more gold than it began with", () => {
  const game = createGame(CONTENT);
  const shops = game.book.rooms.all.filter(({ wares }) => wares.length > 0).map(({ id }) => id);
  const PURSE = 2000;
  let deals = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...shops),
      fc.constantFrom(0, 30, 500),
      fc.array(fc.nat(), { minLength: 1, maxLength: 12 }),
      (room, discount, picks) => {
        const visits = { [room]: { foes: [], prize: [], left: [], sold: [] } };
        const run = new Scenario({
          game,
          room,
          cameFrom: room,
          visits,
          discounts: { [room]: discount },
          hero: { gold: PURSE, bag: [] },
        });
        const offered = (...types) => game.commands(run.view).filter(({ type }) => types.includes(type));
        for (const pick of picks) {
          const choices = [...offered("buy", "sell", "useItem"), "passTime 35"];
          run.play(choices[pick % choices.length]);
        }
        while (offered("sell").length > 0) run.play(offered("sell")[0]);
        deals += run.state.visits[room].sold.length;
        expect(run.view.hero.gold).toBeLessThanOrEqual(PURSE);
      },
    ),
    { numRuns: 150 },
  );
  expect(deals).toBeGreaterThan(100);
});
