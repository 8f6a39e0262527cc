import { describe, expect } from "vitest";
import { hit, lay, making, move, own } from "../../testing/effects.ts";
import { CLEAVE, spell, testFights } from "../../testing/fights.ts";

const battleOf = (run) => run.view.scene.battle;
const KNOCKBACK = { do: "knockback" };

describe("who receives a payload", () => {
  testFights(
    {
      "the target alone": { turns: [[hit(5)]], log: ["A -5"] },
      "every opponent": { turns: [[hit(5, "physical", { on: "all" })]], log: ["A -5, B -5"] },
      "a foe's allies, itself among them": {
        foes: [making(lay("rage", 1, "allies")), {}],
        log: ["A rage 1, B rage 1"],
      },
      "a foe's most hurt ally": {
        foes: [{}, making({ do: "heal", on: "neediest", amount: 4 })],
        turns: [[hit(9)]],
        log: ["A -9, A heal 4"],
      },
      "nobody who has fallen": {
        foes: [{ hp: 5 }, {}],
        turns: [[hit(5, "physical", { hits: 3 }), lay("burn", 2)]],
        log: ["A -5, A fall"],
      },
    },
    { foes: [{}, {}] },
  );
});

describe("payloads", () => {
  testFights({
    "healing stops at full HP": { hero: { hp: 90 }, turns: [[own("heal", 30)]], log: ["Hero heal 10", ""] },
    "mana stops at the maximum": { hero: { mana: 95 }, turns: [[own("mana", 30)]], log: ["Hero mana 5"] },
    "stamina stops at the maximum": {
      turns: [CLEAVE, [own("stamina", 30)]],
      log: ["A -8", "Hero stamina 5"],
    },
    "leeching heals by what reached HP": {
      hero: { hp: 50 },
      foes: [{ plating: 10 }],
      turns: [[hit(30, "shadow", { leech: 50 })]],
      log: ["A -20 shadow (plating 10), Hero heal 10"],
    },
    "draining takes no more mana than there is": {
      hero: { mana: 10 },
      foes: [making({ do: "drain", amount: 7 })],
      log: ["A drain 7", "A drain 3", ""],
      check: (run) =>
        expect(run.view).toMatchObject({
          hero: { mana: 0 },
          scene: { battle: { tally: { manaDrained: 10 } } },
        }),
    },
    "thieves take no more gold than there is": {
      foes: [making({ do: "steal", amount: 15 }), making({ do: "steal", amount: 15 })],
      log: ["A steal 15, B steal 5", ""],
    },
    "a detonation uses up ailments, and leaves marks": {
      turns: [[lay("corrosion", 3), lay("exposed", 9)], [{ do: "detonate", perStack: 4 }]],
      log: ["A corrosion 3, A exposed 9", "A -12 force", ""],
      check: (run) => expect(Object.keys(battleOf(run).foes[0].statuses)).toEqual(["exposed"]),
    },
    "cleansing ends ailments, and leaves boons": {
      turns: [[lay("shock", 3, "self"), lay("rage", 1, "self")], [{ do: "cleanse", on: "self" }]],
      log: ["Hero shock 3, Hero rage 1", "Hero cleanse"],
      check: (run) => expect(Object.keys(battleOf(run).hero.statuses)).toEqual(["rage"]),
    },
    "a foe that feeds heals by what it washes off, and what never fades stays on it": {
      foes: [{ feeds: 2, moves: [move([{ do: "cleanse", on: "self" }])] }],
      turns: [[hit(20), lay("poison", 4), lay("corrosion", 3)]],
      log: ["A -20, A poison 4, A corrosion 3, A cleanse, A heal 8"],
      check: (run) => {
        expect(Object.keys(battleOf(run).foes[0].statuses)).toEqual(["corrosion"]);
        expect(run.state.journal.enemies.a).toEqual(["cleanse", "feeds"]);
      },
    },
    "dispelling a foe ends its boons and its ward": {
      foes: [{ moves: [move([own("shelter", 9), lay("rage", 1, "self")]), move([])] }],
      turns: [[], [{ do: "dispel" }]],
      log: ["A ward 9, A rage 1", "A dispel"],
      check: (run) =>
        expect(battleOf(run).foes.map(({ ward, statuses }) => [ward, statuses])).toEqual([[0, {}]]),
    },
    "dispelling the hero ends all that was conjured": {
      foes: [making({ do: "dispel" })],
      turns: [
        [
          { do: "summon", hp: 5, turns: 5 },
          { do: "trap", fuse: 2 },
          { do: "imbue", attacks: 2, element: "fire" },
          { do: "ward", amount: 5 },
        ],
        [],
      ],
      log: ["Trick-0 arrive, A trap, Hero imbue, Hero ward 5, Hero dispel, Trick-0 fall", ""],
      check(run) {
        expect(battleOf(run)).toMatchObject({ summons: [], hero: { ward: 0 }, tally: { dispels: 1 } });
        expect(battleOf(run).hero.imbue).toBeUndefined();
      },
    },
    "a knockback sends a foe to the rear, and costs it the move that it had ready": {
      foes: [{ moves: [move([hit(30)]), move([hit(1)])] }, making(hit(2))],
      turns: [[KNOCKBACK]],
      log: ["A knockback, Hero -2, Hero -1"],
    },
    "a call fills the line up to four": {
      foes: [making({ do: "call", enemy: "b" }), {}],
      log: ["B B arrive", "B C arrive", ""],
    },
  });
});

describe("at the end of each round", () => {
  testFights({
    "an aura drains mana, until spells are passed over": {
      hero: { mana: 25 },
      foes: [{ drain: 8 }],
      turns: [spell(0)],
      log: ["A -10 force, A drain 8", "A -6, A drain 7"],
      check: (run) =>
        expect(battleOf(run)).toMatchObject({
          foes: [{ features: { drain: 8 } }],
          tally: { turnsStarved: 1 },
        }),
    },
    "an aura cleanses every foe before ailments bite": {
      foes: [{}, { cleanse: true }],
      turns: [[lay("burn", 5)]],
      log: ["A burn 5, A cleanse"],
      check: (run) => expect(battleOf(run).tally.stacksCleansed).toBe(5),
    },
    "an aura ends with its bearer": {
      foes: [{ hp: 1, cleanse: true, drain: 5 }, {}],
      turns: [[hit(1), lay("burn", 5, "all")]],
      log: ["A -1, B burn 5, A fall, B -5 fire ailment"],
    },
    "a foe regenerates": {
      foes: [{ regen: 4 }],
      turns: [[hit(6)], []],
      log: ["A -6, A heal 4", "A heal 2", ""],
    },
    "regeneration does not raise one that an ailment has just killed": {
      foes: [{ hp: 3, regen: 4 }],
      turns: [[lay("burn", 3)]],
      log: ["A burn 3, A -3 fire ailment, A fall, victory"],
    },
  });
});
