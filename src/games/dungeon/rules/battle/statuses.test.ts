import { describe, expect } from "vitest";
import { hit, lay, move } from "../../testing/effects.ts";
import { ATTACK, spell, testFights } from "../../testing/fights.ts";

const HITTER = { moves: [move([hit(10)])] };

describe("statuses", () => {
  testFights({
    "fade by a third": {
      turns: [[lay("burn", 9)], []],
      log: ["A burn 9, A -9 fire ailment", "A -6 fire ailment", "A -4 fire ailment"],
    },
    "fade by half, to nothing": {
      turns: [[lay("bleed", 4)], []],
      log: ["A bleed 4, A -4 ailment", "A -2 ailment", "A -1 ailment", ""],
    },
    "fade by one, and stack up to their most": {
      turns: [[lay("poison", 4)]],
      log: [
        "A poison 4, A -4 venom ailment",
        "A poison 4, A -7 venom ailment",
        "A poison 4, A -10 venom ailment",
        "A poison 4, A -10 venom ailment",
      ],
    },
    "credit their damage to the action that laid them": {
      spells: ["venom+bolt"],
      turns: [spell(1)],
      log: ["A poison 4, A -4 venom ailment"],
      check: (run) =>
        expect(run.view.scene.battle.tally.dealt).toEqual([
          { key: "spell:spell-1", name: "Venom Bolt", amount: 4 },
        ]),
    },
    "can heal": {
      hero: { hp: 50 },
      turns: [[lay("regrowth", 2, "self")], []],
      log: ["Hero regrowth 2, Hero heal 2", "Hero heal 1", ""],
    },
    "can weaken their bearer": {
      foes: [HITTER],
      turns: [[lay("chill", 3)], []],
      log: ["A chill 3, Hero -7", "Hero -8"],
    },
    "can strengthen their bearer": {
      turns: [[lay("rage", 2, "self")], ATTACK],
      log: ["Hero rage 2", "A -12", "A -12"],
    },
    "can make blows hurt more, but not ailments": {
      turns: [[lay("shock", 5), hit(10), lay("burn", 10)]],
      log: ["A shock 5, A -15, A burn 10, A -10 fire ailment"],
    },
    "can turn into another at their peak": {
      foes: [HITTER],
      turns: [[lay("chill", 8)], []],
      log: ["A chill 8, A stun 1, A skip", "Hero -10"],
    },
    "cannot keep a foe stunned": {
      foes: [HITTER],
      turns: [[lay("stun", 1)]],
      log: ["A stun 1, A skip", "A shrugs stun (immune), Hero -10", "A stun 1, A skip"],
    },
    "cannot keep the hero stunned": {
      foes: [{ moves: [move([lay("stun", 1)])] }],
      turns: [ATTACK],
      log: ["A -6, Hero stun 1", "Hero skip, Hero shrugs stun (immune)", "A -6, Hero shrugs stun (immune)"],
    },
    "do not take on the immune, which the journal notes": {
      foes: [{ immune: ["burn", "poison"] }],
      turns: [[lay("burn", 4)]],
      log: ["A shrugs burn (immune)"],
      check: (run) =>
        expect(run.view.scene.battle).toMatchObject({
          foes: [{ immune: ["burn"] }],
          tally: { stacksLost: 4 },
        }),
    },
  });
});

describe("a reaction", () => {
  testFights({
    "uses the status up for damage and a payload, and is discovered once": {
      turns: [[lay("burn", 6)], [hit(10, "frost")], [lay("burn", 3)], [hit(10, "frost")]],
      log: [
        "A burn 6, A -6 fire ailment",
        "A reaction steam, A -10 frost, A shock 1, A -11 frost",
        "A burn 3, A -3 fire ailment",
        "A reaction steam, A -5 frost, A shock 1, A -11 frost",
      ],
      check(run, events) {
        expect(events.filter(({ reaction }) => reaction).map(({ discovered }) => discovered)).toEqual([
          true,
          false,
        ]);
        expect(run.view.journal.reactions).toEqual(["steam"]);
      },
    },
    "depends on the order of casts": {
      turns: [[hit(10, "frost")], [lay("burn", 6)]],
      log: ["A -10 frost", "A burn 6, A -6 fire ailment"],
    },
    "takes two different actions": {
      turns: [[lay("burn", 3), hit(10, "frost")]],
      log: ["A burn 3, A -10 frost, A -3 fire ailment", "A burn 3, A -10 frost, A -5 fire ailment"],
    },
    "is set off by an ailment's element too, and can spread": {
      foes: [{}, {}],
      turns: [[lay("poison", 6)], [lay("burn", 1)]],
      log: [
        "A poison 6, A -6 venom ailment",
        "A reaction flashover, A -10 fire, B -10 fire, A burn 1, A -1 fire ailment",
      ],
    },
    "never happens to the hero": {
      foes: [{ moves: [move([lay("burn", 3)])] }, { moves: [move([hit(10, "frost")])] }],
      log: ["Hero burn 3, Hero -10 frost, Hero -3 fire ailment"],
    },
  });
});
