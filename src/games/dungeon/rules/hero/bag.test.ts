import { describe, expect } from "vitest";
import { testCases } from "../../testing/cases.ts";

const FULL = Array(20).fill("sword");

describe("a full bag", () => {
  testCases(
    {
      "leaves loot in the room, where it waits": {
        play: "travel den, bomb",
        check(run) {
          expect(run.news).toContain("left potion");
          run.play("proceed", "travel camp");
          expect(run.view.map.find(({ id }) => id === "den").hasLeftItems).toBe(true);
          expect(run.play("travel den").attempt("pickUp potion").refused).toBe("bag_full");
          expect(run.play("drop sword", "pickUp potion").view.room.left).toEqual(["sword"]);
          expect(run.attempt("pickUp potion").refused).toBe("no_item");
        },
      },
      "does not lose a key": {
        play: "travel shrine, travel shop, travel gate, clear",
        refuses: { "travel throne": "locked" },
        check: (run) => expect(run.play("drop sword", "pickUp key").exits).toContain("throne"),
      },
      "still learns a stone's rune": {
        flags: ["kind"],
        play: "travel shrine, talk hermit, choose secret",
        news: ["left frost-stone", "rune frost"],
      },
      "can swap equipment, but not take it off": {
        hero: { equipment: { mainHand: "wand" } },
        play: "equip sword",
        after: { hero: { equipment: { mainHand: "sword" }, bag: ["wand", ...FULL.slice(1)] } },
        refuses: { "unequip mainHand": "bag_full" },
      },
    },
    { hero: { bag: FULL } },
  );
});

describe("equipment", () => {
  testCases(
    {
      "changes the sheet and the skills": {
        play: "equip sword",
        after: { sheet: { stats: { might: 150 } }, skills: [{ effects: [{ amount: 12 }] }] },
      },
      "heals nothing by going on and off": {
        hero: { hp: 50 },
        play: "equip mail, unequip body, equip mail",
        after: { hero: { hp: 50 }, sheet: { stats: { maxHp: 120 } } },
      },
      "takes its HP with it": { play: "equip mail, rest, unequip body", after: { hero: { hp: 100 } } },
      "has to be equipment, and in the bag": {
        refuses: { "equip potion": "not_equipment", "equip wand": "no_item", "unequip body": "no_item" },
      },
      "stays as it is during a fight": {
        play: "travel den, fight",
        refuses: { "equip sword": "not_now", "drop sword": "not_now" },
      },
    },
    { hero: { bag: ["sword", "mail", "potion"] } },
  );
});

describe("an item outside a fight", () => {
  testCases(
    {
      "heals what there is to heal": {
        hero: { hp: 90 },
        play: "useItem potion",
        news: ["hp 10"],
        refuses: { "useItem potion": "no_item" },
      },
      "restores mana": { hero: { mana: 0 }, play: "useItem ether", news: ["mana 30"] },
      "is opened": { play: "useItem pouch", news: ["crystals 3"] },
      "is not wasted": {
        refuses: { "useItem potion": "no_use", "useItem bomb": "no_use", "useItem key": "no_use" },
      },
    },
    { hero: { bag: ["potion", "ether", "pouch", "bomb", "key"] } },
  );
});
