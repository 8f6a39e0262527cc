import { describe, expect } from "vitest";
import { hit, lay, making, own } from "../../testing/effects.ts";
import { ATTACK, testFights } from "../../testing/fights.ts";

const battleOf = (run) => run.view.scene.battle;
const trap = (...payload) => ({ do: "trap", fuse: 1, payload });

describe("plating", () => {
  testFights(
    {
      "comes off each blow, and is learned by it": {
        turns: [[hit(10, "physical", { hits: 2 })]],
        log: ["A -4 (plating 6), A -4 (plating 6)"],
        check: (run) => expect(battleOf(run).foes).toMatchObject([{ hp: 92, features: { plating: 6 } }]),
      },
      "always lets 1 through": { turns: [[hit(3)]], log: ["A -1 (plating 2)"] },
      "can be pierced": { turns: [[hit(10, "physical", { pierce: 4 })]], log: ["A -8 (plating 2)"] },
      "is eaten by corrosion, and no further than 0": {
        turns: [[lay("corrosion", 4), hit(10)]],
        log: ["A corrosion 4, A -8 (plating 2)", "A corrosion 4, A -10"],
      },
      "stops a trap too": { turns: [[trap(hit(10))]], log: ["A trap, A spring, A -4 proxy (plating 6)"] },
      "is no help against ailments, which do not reveal it": {
        turns: [[lay("burn", 5)]],
        log: ["A burn 5, A -5 fire ailment"],
        check: (run) => expect(battleOf(run).foes[0].features).toEqual({}),
      },
    },
    { foes: [{ plating: 6 }] },
  );
});

describe("a mirror", () => {
  testFights(
    {
      "throws back its share of a blow": {
        turns: [[hit(20)]],
        log: ["A -5 (mirror 15), Hero -15 reflected"],
        check: (run) =>
          expect(battleOf(run).tally).toMatchObject({
            blocked: { mirror: 15 },
            dealt: [{ amount: 5 }],
            taken: [{ name: "Your own blows, reflected", amount: 15 }],
          }),
      },
      "throws back its share of an ailment, but no mark": {
        turns: [[lay("burn", 4), lay("exposed", 4)]],
        log: [
          "A shrugs burn (mirror), Hero burn 3, A burn 1, A exposed 4, A -1 fire ailment, Hero -3 fire ailment",
        ],
      },
      "does nothing about a trap": {
        turns: [[trap(hit(20), lay("shock", 4))]],
        log: ["A trap, A spring, A -20 proxy, A shock 4"],
      },
      "does nothing about a summon": {
        turns: [[{ do: "summon", hp: 5, turns: 2, payload: [hit(20)] }]],
        log: ["Trick-0 arrive, A -20 proxy"],
      },
      "does nothing about a ward's answer": {
        foes: [{ mirror: 75, ...making(hit(2)) }],
        turns: [[{ do: "ward", amount: 5, payload: [hit(20)] }]],
        log: ["Hero ward 5, Hero -0 (ward 2), A -20 proxy"],
      },
      "facing another throws a blow back once only": {
        turns: [[lay("gleam", 2, "self"), hit(20)]],
        log: ["Hero gleam 2, A -5 (mirror 15), Hero -15 reflected"],
      },
    },
    { foes: [{ mirror: 75 }] },
  );
});

describe("resistance", () => {
  testFights(
    {
      "takes its percent off, and only what was met is learned": {
        turns: [[hit(20, "fire")]],
        log: ["A -15 fire (resist 5)"],
        check: (run) => expect(battleOf(run).foes[0].resists).toEqual({ fire: 25 }),
      },
      "below 0 is a weakness": { turns: [[hit(20, "frost")]], log: ["A -30 frost weak"] },
      "works on ailments": { turns: [[lay("burn", 8)]], log: ["A burn 8, A -6 fire ailment (resist 2)"] },
      "is ignored by a weapon, and only a weapon, when the foe is exposed": {
        turns: [[lay("exposed", 2), hit(6)], ATTACK, ATTACK],
        log: ["A exposed 2, A -3 (resist 3)", "A -9", "A -3 (resist 3)"],
      },
      "and armour protect the hero, resistance up to 75%": {
        foes: [making(hit(40, "fire"))],
        hero: { equipment: { body: "mail" } },
        log: ["Hero -8 fire (resist 30) (plating 2)"],
      },
    },
    { foes: [{ resists: { fire: 25, frost: -50, physical: 50 } }] },
  );
});

describe("an adaptive foe", () => {
  testFights(
    {
      "resists what repeats, up to 95%": {
        turns: [[hit(20, "fire")]],
        log: [
          "A -20 fire, A adapt fire 50",
          "A -10 fire (adapt 10), A adapt fire 95",
          "A -1 fire (adapt 19)",
        ],
      },
      "forgets what has not hit it since": {
        turns: [[hit(20, "fire")], [hit(20, "storm")], [hit(20, "fire")]],
        log: [
          "A -20 fire, A adapt fire 50",
          "A -20 storm, A adapt storm 50",
          "A -15 fire (adapt 5), A adapt fire 75",
        ],
      },
      "sheds ailments of that element too": {
        turns: [[lay("chill", 4)]],
        log: ["A chill 4, A adapt frost 50", "A chill 2, A adapt frost 95", "A shrugs chill (adapt)"],
      },
      "takes no notice of a status that it is immune to": {
        foes: [{ adapt: { gain: 50, fade: 25 }, immune: ["burn"] }],
        turns: [[lay("chill", 4)], [lay("burn", 6)], [hit(20, "frost")]],
        log: [
          "A chill 4, A adapt frost 50",
          "A shrugs burn (immune)",
          "A -10 frost (adapt 10), A adapt frost 95",
        ],
      },
      "cannot adapt to a reaction": {
        turns: [[hit(2, "frost")], [lay("burn", 6)], [hit(4, "frost")]],
        log: [
          "A -2 frost, A adapt frost 50",
          "A burn 6, A adapt fire 50, A -3 fire ailment (adapt 3)",
          "A reaction steam, A -10 frost, A shock 1, A -3 frost (adapt 1), A adapt frost 75",
        ],
      },
    },
    { foes: [{ adapt: { gain: 50, fade: 25 } }] },
  );
});

describe("a brittle mirror", () => {
  testFights(
    {
      "is only scratched by a trap, and then lets one blow through": {
        turns: [[{ do: "trap", fuse: 1, payload: [hit(20), lay("shock", 8)] }], [hit(10)]],
        log: [
          "A trap, A spring, A -5 proxy (brittle 15), A shrugs shock (immune), A cracked 2",
          "A -10",
          "A -0 (mirror 10), Hero -10 reflected",
        ],
        check: (run) => expect(run.state.journal.enemies.a).toEqual(["brittle", "mirror"]),
      },
    },
    { foes: [{ mirror: 100, brittle: { percent: 75, status: "cracked", stacks: 2 } }] },
  );
});

describe("a shield", () => {
  testFights(
    {
      "is not known until something hits it": {
        turns: [[]],
        log: [""],
        check: (run) => expect(run.state.journal.enemies.a).toEqual([]),
      },
      "regrows after anything less than a break": {
        turns: [[hit(19)]],
        log: ["A -0 (shield 19), A shieldRegrow", "A -0 (shield 19), A shieldRegrow"],
      },
      "soaks up ailments": {
        turns: [[lay("burn", 5)]],
        log: ["A burn 5, A -0 fire ailment (shield 5), A shieldRegrow"],
      },
      "broken in one burst stays down for its time": {
        turns: [[hit(25)], [hit(5)]],
        log: [
          "A -5 (shield 20), A shieldBreak",
          "A -5",
          "A -5, A shieldRegrow",
          "A -0 (shield 5), A shieldRegrow",
        ],
      },
    },
    { foes: [{ shield: { amount: 20, downFor: 2 } }] },
  );
});

describe("a shelter", () => {
  testFights({
    "absorbs until it is used up": {
      foes: [making(hit(7))],
      turns: [[own("shelter", 10)], []],
      log: ["Hero ward 10, Hero -0 (ward 7)", "Hero -4 (ward 3)"],
    },
    "piles up to twice its size, and no more": {
      turns: [[own("shelter", 10)]],
      log: ["Hero ward 10", "Hero ward 10", "Hero ward 0"],
    },
  });
});
