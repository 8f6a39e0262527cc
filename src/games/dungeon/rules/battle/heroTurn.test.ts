import { describe, expect } from "vitest";
import { hit, lay, making, own } from "../../testing/effects.ts";
import { ATTACK, CLEAVE, rule, spell, testFights } from "../../testing/fights.ts";

const summon = (turns, ...payload) => ({ do: "summon", hp: 5, turns, payload });

describe("an action", () => {
  testFights({
    "costs its mana": {
      turns: [spell(0)],
      log: ["A -10 force"],
      check: (run) => expect(run.view.hero.mana).toBe(90),
    },
    "costs its stamina, which comes back by the round": { turns: [CLEAVE], log: ["A -8", "A -6", "A -8"] },
    "uses its item up": {
      hero: { hp: 10, bag: ["potion"] },
      turns: [{ kind: "item", id: "potion" }],
      log: ["Hero heal 30", "A -6"],
    },
  });
});

describe("a summon", () => {
  testFights({
    "strikes the weakest foe for its turns, and fades": {
      foes: [{}, { hp: 50 }],
      turns: [[summon(2, hit(4))], []],
      log: ["Trick-0 arrive, B -4 proxy", "B -4 proxy, Trick-0 fade", ""],
    },
    "heals the hero": {
      hero: { hp: 50 },
      turns: [[summon(2, own("heal", 4))]],
      log: ["Trick-0 arrive, Hero heal 4"],
    },
    "falls to a blow on everyone": {
      foes: [making(hit(5, "physical", { on: "all" }))],
      turns: [[summon(5)], []],
      log: ["Trick-0 arrive, Hero -5, Trick-0 -5, Trick-0 fall", "Hero -5"],
    },
    "replaces the oldest of three": {
      turns: [[summon(9)], [summon(9)]],
      log: ["Trick-0 arrive", "Trick-1 arrive", "Trick-1 arrive", "Trick-0 fade, Trick-1 arrive"],
    },
  });
});

describe("a trap", () => {
  const trap = (amount) => ({ do: "trap", fuse: 2, payload: [hit(amount)] });
  testFights({
    "waits for its fuse, and sets off the others": {
      turns: [[trap(10)], [trap(20)], []],
      log: ["A trap", "A trap, A spring, A -10 proxy, A spring, A -20 proxy", ""],
    },
    "springs before its foe can move": {
      foes: [{ hp: 10, ...making(hit(3)) }],
      turns: [[trap(10)], []],
      log: ["A trap, Hero -3", "A spring, A -10 proxy, A fall, victory"],
    },
  });
});

describe("a ward", () => {
  const ward = { do: "ward", amount: 5, payload: [hit(7)] };
  testFights({
    "answers each attacker until it breaks": {
      foes: [making(hit(3)), making(hit(3)), making(hit(3))],
      turns: [[ward]],
      log: ["Hero ward 5, Hero -0 (ward 3), A -7 proxy, Hero -1 (ward 2), B -7 proxy, Hero -3"],
    },
    "answers no curse": {
      foes: [making(lay("shock", 1))],
      turns: [[ward]],
      log: ["Hero ward 5, Hero shock 1"],
    },
    "once broken lends no answer to a plain shelter": {
      foes: [making(hit(5))],
      turns: [[ward], [own("shelter", 9)]],
      log: ["Hero ward 5, Hero -0 (ward 5), A -7 proxy", "Hero ward 9, Hero -0 (ward 5)"],
    },
  });
});

describe("a weapon spell", () => {
  const imbue = { do: "imbue", attacks: 2, element: "storm", payload: [hit(3, "shadow")] };
  testFights({
    "turns attacks and skills to its element, and adds its payload, so many times": {
      turns: [[imbue], ATTACK, CLEAVE, ATTACK],
      log: ["Hero imbue", "A -6 storm, A -3 shadow", "A -8 storm, A -3 shadow", "A -6"],
    },
    "is not spent on a spell": {
      turns: [[imbue], spell(0), spell(0), ATTACK],
      log: ["Hero imbue", "A -10 force", "A -10 force", "A -6 storm, A -3 shadow"],
    },
  });
});

describe("an echo", () => {
  testFights(
    {
      "happens once, next round, more faintly and for nothing": {
        log: ["A -20 frost, A chill 2", "A -10 frost, A chill 2", ""],
        check: (run) => expect(run.view.hero.mana).toBe(90),
      },
      "finds another target if its own has fallen": {
        foes: [{ hp: 5 }, {}],
        log: ["A -20 frost, A fall", "B -10 frost, B chill 2"],
      },
    },
    { spells: ["frost+bolt+echo"], turns: [spell(1), []] },
  );
});

describe("an overcharge", () => {
  testFights({
    "costs a crystal more each time, and is left out once they run short": {
      hero: { crystals: 5 },
      tactics: [rule(ATTACK, [], { overcharge: "force" })],
      log: ["A -12", "A -12", "A -6"],
      check: (run) => expect(run.view.hero.crystals).toBe(2),
    },
    "can add a status to a spell": {
      tactics: [rule(spell(0), [], { overcharge: "stun" })],
      log: ["A -10 force, A stun 1, A skip"],
    },
    "does not carry into an echo": {
      spells: ["frost+bolt+echo"],
      tactics: [rule(spell(1), [{ if: "firstRound" }], { overcharge: "force" })],
      log: ["A -40 frost, A chill 2", "A -10 frost, A chill 2"],
    },
  });
});

describe("waiting", () => {
  testFights({
    "takes the place of a blow that a mirror would return": {
      foes: [{ mirror: 100 }],
      turns: [ATTACK],
      tactics: [rule({ kind: "wait" }, [{ if: "targetIs", feature: "mirror" }])],
      log: [expect.stringContaining("Hero -6"), "", ""],
    },
  });
});
