import { describe, expect, test } from "vitest";
import { hit, lay, making, move, own } from "../../testing/effects.ts";
import { faceOff, rule, spell, testFights } from "../../testing/fights.ts";

describe("a foe's moves", () => {
  const only = (condition) => ({ moves: [move([hit(1)]), move([hit(9)], { if: condition })] });
  testFights({
    "go round in order, each shown beforehand": {
      foes: [{ moves: [move([]), move([hit(4, "physical", { hits: 2 })], { name: "Flurry", heavy: true })] }],
      log: ["", "Hero -4, Hero -4", ""],
      check: (run) =>
        expect(run.view.scene.battle.foes[0].intent).toMatchObject({
          kind: "attack",
          name: "Flurry",
          heavy: true,
        }),
    },
    "if hurt": {
      foes: [only("hurt")],
      turns: [[], [hit(51)], []],
      log: ["Hero -1", "A -51, Hero -1", "Hero -9"],
    },
    "if an ally is hurt": {
      foes: [{}, only("allyHurt")],
      turns: [[], [hit(31)], []],
      log: ["Hero -1", "A -31, Hero -1", "Hero -9"],
    },
    "if alone": {
      foes: [{}, only("alone")],
      turns: [[], [hit(100)], []],
      log: ["Hero -1", "A -100, A fall, Hero -1", "Hero -9"],
    },
    "if ailing": {
      foes: [only("ailing")],
      turns: [[], [lay("corrosion", 1)], []],
      log: ["Hero -1", "A corrosion 1, Hero -1", "Hero -9"],
    },
    "if the hero has conjured": {
      foes: [only("conjured")],
      turns: [[], [{ do: "trap", fuse: 9 }], []],
      log: ["Hero -1", "A trap, Hero -1", "Hero -9"],
    },
    "if the hero has mana": {
      hero: { mana: 0 },
      foes: [only("heroHasMana")],
      turns: [[], [own("mana", 1)], []],
      log: ["Hero -1", "Hero mana 1, Hero -1", "Hero -9"],
    },
  });

  test("deal what their intent said, within a tenth of what is listed", () => {
    const run = faceOff({ foes: [making(hit(50))], hero: { xp: 0 } });
    const pairs = Array.from({ length: 20 }, () => {
      const { intent } = run.play("fight", "step").view.scene.battle.foes[0];
      const { amount } = run.play("step").events.find(({ type }) => type === "damage");
      run.play("run", "travel den");
      Object.assign(run.state.hero, { hp: 100, bag: ["trick-0"] });
      return [intent.damage, amount];
    });
    expect(pairs.filter(([said, dealt]) => said !== dealt || Math.abs(dealt - 50) > 5)).toEqual([]);
    expect(new Set(pairs.flat()).size).toBeGreaterThan(3);
  });
});

describe("a phase", () => {
  const phase = (below, amount, more) => ({ below, text: "Again!", ...making(hit(amount)), ...more });
  const phases = [
    phase(60, 2, { payload: [lay("corrosion", 1)] }),
    phase(30, 3, { shield: { amount: 5, downFor: 1 } }),
  ];
  testFights(
    {
      "starts below its mark, with a stance that keeps nothing of the last": {
        turns: [[hit(45)], [hit(6)], [hit(6)]],
        log: [
          "A -40 (plating 5), Hero -1",
          "A -1 (plating 5), A phase, Hero corrosion 1, Hero -2",
          "A -6, Hero -2",
        ],
      },
      "is not skipped by a blow that passes two marks": {
        turns: [[hit(85)], [hit(1)]],
        log: [
          "A -80 (plating 5), A phase, Hero corrosion 1, A phase, Hero -3",
          "A -0 (shield 1), Hero -3, A shieldRegrow",
        ],
      },
      "sheds what the new stance is immune to": {
        foes: [{ phases: [phase(60, 2, { immune: ["shock"] })] }],
        turns: [[hit(45), lay("shock", 5)], [hit(10)]],
        log: ["A -45, A shock 5, A phase, Hero -2", "A -10, Hero -2"],
      },
      "is not undone by regeneration": {
        foes: [{ phases: [phase(60, 2, { regen: 9 })] }],
        turns: [[hit(45)]],
        log: ["A -45, A phase, Hero -2, A heal 4"],
      },
      ...Object.fromEntries(
        [
          ["forgets what the foe had adapted to", false, "A -10, A adapt physical 50, Hero -2"],
          ["can keep what the foe had adapted to", true, "A -5 (adapt 5), A adapt physical 95, Hero -2"],
        ].map(([name, kept, second]) => {
          const adapt = { gain: 50, fade: 0, kept };
          const foes = [{ adapt, phases: [phase(60, 2, { adapt })] }];
          const log = ["A -45, A adapt physical 50, A phase, Hero -2", second];
          return [name, { foes, turns: [[hit(45)], [hit(10)]], log }];
        }),
      ),
      "does not come to the dead": { turns: [[hit(105)]], log: ["A -100 (plating 5), A fall, victory"] },
    },
    { foes: [{ plating: 5, ...making(hit(1)), phases }] },
  );
});

describe("when both sides fall together, the hero wins with 1 HP", () => {
  function check(run) {
    expect(run.view.scene.battle.hero.hp).toBe(1);
    expect(run.play("proceed").view).toMatchObject({
      hero: { hp: 1 },
      deaths: 0,
      room: { id: "den", foes: [] },
    });
  }
  testFights(
    {
      "by a mirror": {
        foes: [{ hp: 5, mirror: 50 }],
        turns: [[hit(10)]],
        log: ["A -5 (mirror 5), Hero -5 reflected, A fall, victory together"],
        check,
      },
      "by ailments": {
        foes: [{ hp: 5, ...making(lay("poison", 5)) }],
        turns: [[lay("burn", 5)]],
        log: ["A burn 5, Hero poison 5, A -5 fire ailment, Hero -5 venom ailment, A fall, victory together"],
        check,
      },
      "by a dying blow": {
        foes: [{ dying: { name: "Burst", payload: [hit(9)] } }],
        turns: [[hit(100)]],
        log: ["A -100, Hero -9, A fall, victory together"],
        check,
      },
      "by a ward's answer": {
        foes: [making(hit(9))],
        turns: [[{ do: "ward", amount: 1, payload: [hit(100)] }]],
        log: ["Hero ward 1, Hero -8 (ward 1), A -100 proxy, A fall, victory together"],
        check,
      },
    },
    { hero: { hp: 5 } },
  );
});

describe("the end of a fight", () => {
  testFights({
    "is a defeat if any foe outlives the hero": {
      hero: { hp: 5 },
      foes: [{ hp: 5, mirror: 50 }, {}],
      turns: [[hit(10)]],
      log: ["A -5 (mirror 5), Hero -5 reflected, A fall, defeat"],
    },
    "stops poison, which cannot kill during the victory or after it": {
      hero: { hp: 11 },
      foes: [making(lay("poison", 10))],
      turns: [[], [hit(100)]],
      log: ["Hero poison 10, Hero -10 venom ailment", "A -100, A fall, victory"],
      check(run) {
        expect(run.attempt("step").refused).toBe("not_now");
        run.play("passTime 5", "proceed", "travel gate", "fight");
        expect(run.view.scene.battle.hero.hp).toBe(1);
        expect(run.view.scene.battle.hero.statuses).toEqual({});
      },
    },
    "waits for whoever the last foe calls as it dies, who gives no reward": {
      foes: [{ dying: { name: "Burst", payload: [{ do: "call", enemy: "rat" }] } }],
      turns: [[hit(100)]],
      log: ["A -100, Rat arrive, A fall, Hero -3", "Rat -100, Rat fall, victory"],
      check: (run) => expect(run.news).toEqual(["gold 100"]),
    },
  });

  test.each(
    Object.entries({
      "a foe that regenerates": { foes: [{ regen: 100 }] },
      "a hero who heals in full every round": {
        spells: ["bloom+bolt+siphon"],
        turns: [],
        tactics: [rule(spell(1))],
      },
      "a hero behind endless wards": { spells: ["bloom+ward+siphon"], turns: [], tactics: [rule(spell(1))] },
      "a foe that calls for help for ever": {
        foes: [{ hp: 999, ...making({ do: "call", enemy: "b" }) }, { hp: 1 }],
      },
    }),
  )("comes even with %s", (_, position) => {
    const run = faceOff({ ...position, hero: { equipment: { mainHand: "wand", body: "mail" } } }).play(
      "fight",
      "finish",
    );
    expect(run.view.scene.kind).toBe("defeat");
    expect(run.view.scene.battle.round).toBeLessThan(50);
    expect(run.events.flatMap(({ stage }) => stage ?? [])).toEqual(["fury", "collapse"]);
  });

  test("is hastened by foes that hit ever harder", () => {
    const run = faceOff({ foes: [{ hp: 999, ...making(hit(2)) }] }).play("fight", "finish");
    const blows = run.events.filter(({ cause }) => cause === "Move").map(({ amount }) => amount);
    expect(new Set(blows.slice(0, 15))).toEqual(new Set([2]));
    expect(blows.at(-1)).toBeGreaterThanOrEqual(4);
  });
});
