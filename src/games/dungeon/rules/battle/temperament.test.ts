import { describe, expect } from "vitest";
import { hit, lay, move } from "../../testing/effects.ts";
import { testFights } from "../../testing/fights.ts";

const foeWith = (narrativeStats, more = {}) => ({ narrativeStats, moves: [move([hit(20)])], ...more });
const heroWith = (narrativeStats) => ({ narrativeStats });
const SUMMON = { do: "summon", hp: 50, turns: 5 };

describe("the aggressive", () => {
  testFights({
    "press a badly hurt hero, and the log names the Trait": {
      hero: { hp: 60 },
      foes: [foeWith({ aggression: 0.8 })],
      log: ["Hero -20", "Hero -24"],
      check: (_, events) =>
        expect(events.filter(({ actor }) => actor?.name === "A").map(({ why }) => why)).toEqual([
          undefined,
          { by: "trait", trait: "aggression", value: 0.8 },
        ]),
    },
    "have to be aggressive enough": {
      hero: { hp: 40 },
      foes: [foeWith({ aggression: 0.5 })],
      log: ["Hero -20"],
    },
  });
});

describe("the territorial", () => {
  testFights(
    {
      "hold their ground": {
        turns: [[{ do: "knockback" }]],
        log: ["A hold territoriality, Hero -20, Hero -20"],
      },
      "turn on a summon, which others ignore": {
        turns: [[SUMMON]],
        log: ["Trick-0 arrive, Trick-0 -20, Hero -20"],
      },
    },
    { foes: [foeWith({ territoriality: 0.7 }), foeWith({})] },
  );
});

describe("a coward", () => {
  testFights(
    {
      "flees at low HP, for half its XP and none of its gold": {
        turns: [[hit(60)], [hit(20)]],
        log: ["A -60, Hero -20", "A -20, A flee cowardice, victory"],
        check: (run) => expect(run.news).toEqual(["xp 4", "gold 100"]),
      },
      "flees sooner from an aggressive hero": {
        hero: heroWith({ aggression: 1 }),
        turns: [[hit(60)]],
        log: ["A -60, A flee cowardice, victory"],
      },
      "keeps what it stole": {
        foes: [{ narrativeStats: { cowardice: 0.5 }, moves: [move([{ do: "steal", amount: 7 }])] }],
        turns: [[], [hit(90)]],
        log: ["A steal 7", "A -90, A flee cowardice, victory"],
        check: (run) => expect(run.news).toEqual(["gold -7", "gold 100"]),
      },
      "cut down as it turns to go marks the hero": {
        turns: [[hit(90), lay("stun", 1)], [hit(10)]],
        log: ["A -90, A stun 1, A skip", "A -10, A fall, victory"],
        check: (run) => expect(run.news).toContain("trait aggression 0.05"),
      },
    },
    { foes: [foeWith({ cowardice: 0.5 }, { xp: 8, gold: 9 })] },
  );
});

describe("the merciful", () => {
  const plea = {
    text: "Mercy!",
    spared: [{ do: "crystals", amount: 2 }],
    slain: [{ do: "crystals", amount: 1 }],
  };
  const PLEADER = foeWith({ mercy: 0.7 }, { gold: 9, plea });
  const log = ["A -500, A yield mercy, victory"];
  testFights(
    {
      "yield rather than die, and must be answered": {
        log,
        check(run) {
          expect(run.view.scene).toMatchObject({
            pleading: ["foe-0"],
            battle: { foes: [{ plea: "Mercy!" }] },
          });
          expect(run.attempt("proceed").refused).toBe("pleading");
        },
      },
      "can be spared, once": {
        log,
        check(run) {
          expect(run.play("judge foe-0 spare").news).toEqual(["trait mercy 0.1", "crystals 2"]);
          expect(run.attempt("judge foe-0 slay").refused).toBe("stale");
          expect(run.play("proceed").exits).toContain("gate");
        },
      },
      "can be slain, and only then robbed": {
        log,
        check: (run) =>
          expect(run.play("judge foe-0 slay").news).toEqual(["trait aggression 0.1", "gold 9", "crystals 1"]),
      },
      "tell their story the first time only": {
        log,
        check(run) {
          run.play("judge foe-0 spare", "proceed").state.visits.den.foes = ["a"];
          expect(run.play("fight", "finish", "judge foe-0 spare").news).toEqual(["trait mercy 0.1"]);
        },
      },
      "do not yield to the merciless": {
        hero: heroWith({ aggression: 0.9, mercy: 0.1 }),
        log: ["A -500, A fall, victory"],
      },
      "are safe from their ailments once they have yielded": {
        foes: [PLEADER, {}],
        turns: [[lay("burn", 50), hit(80)]],
        log: ["A burn 50, A -80, A yield mercy"],
      },
      "yield however little HP they began with": { foes: [{ ...PLEADER, hp: 2 }], log },
    },
    { foes: [PLEADER], turns: [[hit(500)]] },
  );
});

describe("a greeting", () => {
  const greetings = [
    { needs: [{ is: "knownFor", element: "fire" }], text: "Fire!", payload: [lay("chill", 5, "self")] },
  ];
  testFights(
    {
      "meets a hero who is known for fire": {
        hero: { affinity: { ember: 4 } },
        log: ["A greeting, A chill 5, Hero -10"],
      },
      "is not for a dabbler": { hero: { affinity: { ember: 3 } }, log: ["Hero -20"] },
      "is not for one better known for frost": {
        hero: { affinity: { ember: 4, frost: 5 } },
        log: ["Hero -20"],
      },
    },
    { foes: [foeWith({}, { greetings })] },
  );
});
