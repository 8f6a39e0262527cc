import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createGame } from "../rules/createGame.ts";
import { rarityOf } from "../rules/shop.ts";
import { accepted } from "../testing/scenario.ts";
import { CONTENT } from "./allContent.ts";
import { CHALLENGE_TILES } from "./challengeTiles.ts";
import { CLASSIC } from "./classic.ts";

const game = createGame(CONTENT);

test("Classic is listed first, and has none of the optional rules", () => {
  expect(CONTENT.rulesets[0]).toBe(CLASSIC);
  expect(Object.keys(CLASSIC).toSorted()).toEqual(["id", "levels", "name", "relics", "stock", "text"]);
});

test("its levels", () => {
  expect(CLASSIC.levels).toEqual([
    { size: 16, ore: 2, reward: 3, mines: 50, challenges: {} },
    { size: 16, ore: 2, reward: 3, mines: 50, challenges: { "auto-grat": 5, stopwatch: 1 } },
    { size: 16, ore: 2, reward: 3, mines: 60, challenges: { stopwatch: 3, "bad-deal": 3, "auto-grat": 1 } },
  ]);
});

test("its shop tiles", () => {
  const rows = CLASSIC.stock
    .flatMap(({ from }) => from)
    .map((id) => CONTENT.tiles.find((tile) => tile.id === id))
    .map((tile) => [tile.name, tile.icon, rarityOf(CONTENT, tile).name, rarityOf(CONTENT, tile).price]);
  expect(rows).toEqual([
    ["Diamond", "gem-stone", "Very Rare", 10],
    ["1 Up", "red-heart", "Uncommon", 7],
    ["Poker Chip", "joker", "Uncommon", 7],
    ["Pickaxe", "axe", "Common", 5],
    ["Compass", "compass", "Uncommon", 7],
    ["Scratchcard", "admission-tickets", "Very Rare", 10],
    ["Good Deal", "thumbs-up", "Common", 5],
    ["Remote Control", "television", "Common", 5],
    ["Advance Payment", "credit-card", "Common", 5],
    ["Zirconium", "white-circle", "Common", 5],
  ]);
  expect(CONTENT.shop.rarities.rare).toMatchObject({ name: "Rare", price: 10 });
});

test("the challenge tiles", () => {
  expect(CHALLENGE_TILES.map(({ name, icon }) => [name, icon])).toEqual([
    ["Auto Grat", "money-with-wings"],
    ["Stopwatch", "stopwatch"],
    ["Math Test", "skull-and-crossbones"],
    ["Bad Deal", "currency-exchange"],
    ["2-Leaf Clover", "four-leaf-clover"],
    ["Snake Oil", "lotion-bottle"],
    ["Snake Venom", "snake"],
    ["Blood Pact", "drop-of-blood"],
    ["Car Loan", "automobile"],
  ]);
});

test("its relics, in the order that they act", () => {
  const relics = CONTENT.relics.filter(({ id }) => CLASSIC.relics.includes(id));
  expect(relics.map(({ name, icon }) => [name, icon])).toEqual([
    ["Vexillologist", "chequered-flag"],
    ["Pioneer", "hiking-boot"],
    ["Tax Collector", "abacus"],
    ["Diffuser", "fire-extinguisher"],
    ["Mathematician", "triangular-ruler"],
    ["Accountant", "chart-increasing"],
    ["Minimalist", "recycling-symbol"],
    ["Lapidarist", "diamond-with-a-dot"],
    ["Gambler", "slot-machine"],
    ["Personal Shopper", "shopping-cart"],
    ["Cheapskate", "coin"],
    ["Cartographer", "world-map"],
    ["Couponer", "label"],
    ["Resurrector", "dna"],
    ["Number Cruncher", "bullseye"],
    ["Entrepreneur", "wrapped-gift"],
    ["Researcher", "test-tube"],
    ["Debt Collector", "balance-scale"],
  ]);
  expect(CONTENT.shop.relicPrice).toBe(15);
});

/** Peeks at the board: takes the loot and the Stopwatches, leaves, and buys the first thing that it can afford. */
function greedyMove(state) {
  if (state.phase === "shop") return game.commands(game.view(state))[0];
  const covered = (tile) => state.cells.findIndex((cell) => cell.tile === tile && !cell.open);
  const cell = ["ore", ...state.bag, "stopwatch", "exit"].map(covered).find((index) => index >= 0);
  return { type: "reveal", cell };
}

// If this hash changes, shared seeds and exported runs no longer play as they did: raise the rules version.
test("a seed gives the run that it always has", () => {
  let { state } = accepted(game.start({ ruleset: "classic" }, "underfoot"));
  const hash = createHash("sha256");
  while (state.phase === "level" || state.phase === "shop") {
    state = accepted(game.apply(state, greedyMove(state))).state;
    const board = state.cells.map(({ tile, open, flagged }) => [tile, open, flagged]);
    hash.update(JSON.stringify([state.gold, state.lives, state.offers.map(({ item }) => item), board]));
  }
  expect(state.phase).toBe("won");
  expect(state.bag).not.toEqual([]);
  expect([game.rulesVersion, hash.digest("hex").slice(0, 16)]).toEqual([1, "ab698d95482f06bf"]);
});
