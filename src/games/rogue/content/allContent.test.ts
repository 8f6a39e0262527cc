import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { BAIT, LEVEL, PLAYER, SHOP } from "../rules/events.ts";
import { CONTENT } from "./allContent.ts";

const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");
const items = [...CONTENT.tiles, ...CONTENT.relics];

const repeated = (words) => words.filter((word, index) => words.indexOf(word) !== index);
const idsOf = (records) => records.map(({ id }) => id);
const tilesOfKind = (wanted) => idsOf(CONTENT.tiles.filter(({ kind }) => kind === wanted));
const outside = (known, ids) => ids.filter((id) => !known.includes(id));

test("no two sources share an id, and no two items a name", () => {
  expect(repeated([...idsOf(items), PLAYER, LEVEL, BAIT, SHOP])).toEqual([]);
  expect(repeated(idsOf(CONTENT.rulesets))).toEqual([]);
  expect(repeated(items.map(({ name }) => name))).toEqual([]);
});

test("an id is lowercase words, so it can be neither a cell's counter nor trouble in a link", () => {
  expect(idsOf([...items, ...CONTENT.rulesets]).filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
});

test("every icon is in the icon set", () => {
  expect(idsOf(items.filter(({ icon }) => !Object.hasOwn(icons, icon)))).toEqual([]);
});

test("every item has a sentence for the codex", () => {
  expect(idsOf(items.filter(({ text }) => !text.endsWith(".")))).toEqual([]);
});

test("shop tiles have a rarity, and no other tile does", () => {
  const rated = CONTENT.tiles.filter(({ rarity }) => rarity in CONTENT.shop.rarities);
  expect(idsOf(rated)).toEqual(tilesOfKind("shop"));
});

test("every item turns up in some ruleset", () => {
  const used = CONTENT.rulesets.flatMap(({ levels, stock, relics }) => [
    ...levels.flatMap(({ challenges }) => Object.keys(challenges)),
    ...stock.flatMap(({ from }) => from),
    ...relics,
  ]);
  expect(
    outside(used, [...tilesOfKind("shop"), ...tilesOfKind("challenge"), ...idsOf(CONTENT.relics)]),
  ).toEqual([]);
});

describe.each(CONTENT.rulesets)("$name", ({ levels, stock, relics, copyLimits = {} }) => {
  const stocked = stock.flatMap(({ from }) => from);

  test("its levels hold only challenge tiles", () => {
    const placed = levels.flatMap(({ challenges }) => Object.keys(challenges));
    expect(outside(tilesOfKind("challenge"), placed)).toEqual([]);
  });

  test("it stocks only shop tiles, each once, and limits only those", () => {
    expect(outside(tilesOfKind("shop"), stocked)).toEqual([]);
    expect(repeated(stocked)).toEqual([]);
    expect(outside(stocked, Object.keys(copyLimits))).toEqual([]);
  });

  test("it sells only relics that exist", () => {
    expect(outside(idsOf(CONTENT.relics), relics)).toEqual([]);
  });
});
