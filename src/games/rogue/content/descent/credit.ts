import type { Family, Power } from "../../rules/content.ts";
import { act, charge, count, gold, idle, lives, mark, oil, recharge } from "../../rules/effects.ts";
import { anotherShopFollows, indexOf, named } from "./parts.ts";

const MOST_INTEREST = 40;

export const CREDIT: Family = {
  id: "credit",
  name: "Credit",
  icon: "bank",
  motto: "Debt is a tool like any other.",
  text: "Tolls start 15% lower, and debt no longer doubles.",
  modifiers: { tollPercent: -15, interestPercent: -100 },
};

const family = CREDIT.id;

export const CREDIT_RELICS: readonly Power[] = [
  {
    id: "tab",
    name: "Tab",
    icon: "receipt",
    family,
    rarity: "common",
    price: 15,
    text: "The shop lets you spend down to −60 gold, from now on.",
    modifiers: { credit: 60 },
  },
  {
    id: "loan-shark",
    name: "Loan Shark",
    icon: "shark",
    family,
    rarity: "uncommon",
    price: 35,
    text: "On a level that you enter in debt, ore pays half as much again.",
    status: ({ counter }) => (counter === 1 ? { text: "Ore pays half as much again" } : null),
    onLevelStart: (scene) =>
      scene.gold < 0 ? [count(1), act("Smells your debt")] : [idle("You owe nothing")],
    onGoldGained: ({ counter }, { source }, amount) =>
      counter === 1 && source === "ore" ? [gold(Math.ceil(amount / 2))] : [],
  },
  {
    id: "pawn-ticket",
    name: "Pawn Ticket",
    icon: "ticket",
    family,
    rarity: "common",
    price: 25,
    text: "Once a level, at 0 oil: 10 gold, or debt, buys 3 oil and a use of each spent tool.",
    status: ({ counter }) => (counter === 0 ? { text: "Buys oil when yours runs out" } : null),
    onDig: (scene) =>
      scene.oil === 0 && scene.counter === 0 ? [count(1), charge(10), oil(3), recharge()] : [],
  },
  {
    ...named("debt-collector"),
    family,
    rarity: "uncommon",
    price: 20,
    text: "Enter a level in debt, and dig your way out of it: +1 life and 3 oil.",
    status: ({ counter }) => (counter === 1 ? { text: "Clear your debt for a life and 3 oil" } : null),
    onLevelStart: (scene) => [scene.gold < 0 ? count(1) : idle("You owe nothing")],
    onDig: (scene) => (scene.counter === 1 && scene.gold >= 0 ? [count(0), lives(1), oil(3)] : []),
  },
  {
    ...named("cheapskate"),
    family,
    rarity: "uncommon",
    price: 20,
    text: `The gold that you bring into a level grows by half, up to +${MOST_INTEREST} gold.`,
    onLevelStart: (scene) => [
      scene.gold > 1
        ? gold(Math.min(MOST_INTEREST, Math.floor(scene.gold / 2)))
        : idle("You have saved nothing"),
    ],
  },
  {
    ...named("couponer"),
    family,
    rarity: "uncommon",
    price: 40,
    text: "Every price in the shop is 20% lower, lives and rerolls too, and every toll starts 10% lower.",
    modifiers: { pricePercent: -20, tollPercent: -10 },
  },
  {
    ...named("personal-shopper"),
    family,
    rarity: "uncommon",
    price: 20,
    text: "Shops offer 1 more relic, and the tiles that you have bought start each level marked.",
    usefulFor: anotherShopFollows,
    modifiers: { relicOffers: 1 },
    onLevelOpened({ spots }) {
      const bought = spots(({ kind, open }) => kind === "shop" && !open).map(indexOf);
      return [
        bought.length > 0 ? mark(bought, "loot", "Marks your purchases") : idle("You have no tile here"),
      ];
    },
  },
  {
    ...named("minimalist"),
    family,
    rarity: "uncommon",
    price: 30,
    text: "At the exit, before the toll, each oil that is left pays 1 gold for every 3 ores that you opened.",
    onLevelEndTriggered(scene) {
      const pay = scene.oil * Math.floor(scene.spots(({ kind, open }) => kind === "ore" && open).length / 3);
      return [pay > 0 ? gold(pay) : idle("Has nothing to pay for")];
    },
  },
];
