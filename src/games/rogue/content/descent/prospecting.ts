import { type Family, isTreasure, type Power } from "../../rules/content.ts";
import { count, gold, idle, oil, reveal } from "../../rules/effects.ts";
import { stepsBetween } from "../../rules/geometry.ts";
import { withGainsRaised } from "../../rules/wording.ts";
import { isUnmarkedOre, markOre, named, richest } from "./parts.ts";

const LEAST_PAY = 9;
const STREAK_PAY = 2;
/** Without a limit, one relic would outearn the ore. */
const LONGEST_STREAK = 3;

export const PROSPECTING: Family = {
  id: "prospecting",
  name: "Prospecting",
  icon: "pick",
  motto: "The order that you dig in is money.",
  text: `Ore pays at least ${LEAST_PAY} gold.`,
  onGoldGained: (_scene, { source }, amount) =>
    source === "ore" && amount < LEAST_PAY ? [gold(LEAST_PAY - amount)] : [],
};

const family = PROSPECTING.id;

export const PROSPECTING_RELICS: readonly Power[] = [
  {
    id: "vein",
    name: "Vein",
    icon: "high-voltage",
    family,
    rarity: "common",
    price: 50,
    text: "Ore beside the last ore that paid you pays double.",
    // The counter is one more than that ore's cell, so that 0 means none.
    status: ({ counter }) =>
      counter > 0 ? { text: "Ore beside your last pays double", cells: [counter - 1] } : null,
    *onGoldGained({ counter, grid }, { source, cell }, amount) {
      if (source !== "ore" || cell === null) return;
      yield count(cell + 1);
      if (counter > 0 && stepsBetween(grid.width, counter - 1, cell) === 1) yield gold(amount);
    },
  },
  {
    id: "mother-lode",
    name: "Mother Lode",
    icon: "mountain",
    family,
    rarity: "uncommon",
    price: 40,
    text: "Ore on a 4 or more gives 2 oil.",
    onTileRevealed: (_scene, { kind, number, disarmed }) =>
      kind === "ore" && number >= 4 && !disarmed ? [oil(2)] : [],
  },
  {
    ...named("tax-collector"),
    family,
    rarity: "uncommon",
    price: 35,
    text: "+1 gold whenever you gain gold, from other relics too.",
    onGoldGained: (_scene, { source }) => (source === "tax-collector" ? [] : [gold(1)]),
    reword: (text) => withGainsRaised(text, 1),
  },
  {
    ...named("accountant"),
    family,
    rarity: "common",
    price: 45,
    text: `Each treasure that you dig in a row pays ${STREAK_PAY} gold more than the last, up to +${STREAK_PAY * LONGEST_STREAK}. Any other dig starts the count again.`,
    status: ({ counter }) =>
      counter > 0
        ? { text: "Treasure on the next dig pays more", counter: `+${counter * STREAK_PAY}` }
        : null,
    onDig: ({ counter }, { kind }) =>
      isTreasure(kind)
        ? [count(Math.min(LONGEST_STREAK, counter + 1)), gold(counter * STREAK_PAY)]
        : [count(0)],
  },
  {
    ...named("number-cruncher"),
    family,
    rarity: "common",
    price: 40,
    text: "A dry dig pays its number in gold.",
    onDig: ({ spot }, { dry, number, index }) =>
      dry && spot(index).reading !== "smudged" ? [gold(number)] : [],
  },
  {
    ...named("entrepreneur"),
    family,
    rarity: "uncommon",
    price: 35,
    text: "Each level has 3 more ore, and starts with 2 ores marked.",
    modifiers: { ore: 3 },
    onLevelOpened: ({ luck, spots }) => [markOre(luck.draw(spots(isUnmarkedOre), 2), "Stakes a claim")],
  },
  {
    ...named("mathematician"),
    family,
    rarity: "uncommon",
    price: 25,
    text: "Each level starts with its 4 highest plain numbers open, where the rich ore lies.",
    onLevelOpened(scene) {
      const highest = richest(
        scene,
        scene.spots(({ kind, open }) => kind === "number" && !open),
        4,
      );
      return highest.length > 0
        ? highest.map(({ index }) => reveal(index))
        : [idle("No number is left to open")];
    },
  },
];
