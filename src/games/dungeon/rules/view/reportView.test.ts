import { expect, test } from "vitest";
import { sum } from "#kernel/numbers.ts";
import { readSave } from "#kernel/saveFormat.ts";
import { dungeon } from "../../content/game.ts";
import { hit, lay, move } from "../../testing/effects.ts";
import { ATTACK, CLEAVE, faceOff, playRounds, rule, spell } from "../../testing/fights.ts";
import { RELEASED_SAVES } from "../../testing/releasedSaves.ts";
import { SAVE_FORMAT } from "../savedGame.ts";

const WAIT = { kind: "wait" };
const FIRST = [{ if: "firstRound" }];
const column = (run, name) => run.view.report.map((row) => row[name]);
const lostBy = ({ view }) => sum(view.scene.battle.foes.map(({ hp, maxHp }) => maxHp - hp));

test.each(["venom+bolt+linger", "ember+familiar", "ember+snare", "ember+ward", "ember+bolt+echo"])(
  "all that %s does in later rounds goes to the rule that cast it, and not to another for the same spell",
  (recipe) => {
    const tactics = [rule(spell(1), [{ if: "hpBelow", value: 1 }]), rule(spell(1), FIRST)];
    const run = faceOff({ spells: [recipe], tactics, turns: [WAIT], foes: [{ moves: [move([hit(1)])] }] });
    playRounds(run, 4);
    expect(lostBy(run)).toBeGreaterThan(0);
    expect(column(run, "damage")).toEqual([0, lostBy(run), 0]);
    expect(column(run, "turns")).toEqual([0, 1, 3]);
    expect(column(run, "mana")).toEqual([0, run.view.spells[1].mana, 0]);
  },
);

test("an ailment that two rules laid is shared by their stacks", () => {
  const run = faceOff({ turns: [[lay("poison", 9)], [lay("poison", 1)], WAIT] });
  playRounds(run, 3);
  const [, second, first] = column(run, "damage");
  expect(first + second).toBe(lostBy(run));
  expect(second).toBeGreaterThan(0);
  expect(first).toBeGreaterThan(5 * second);
});

test("healing, and what a mirror threw back, are counted too", () => {
  const tactics = [rule({ kind: "item", id: "potion" })];
  const run = faceOff({
    hero: { hp: 50, bag: ["potion"] },
    tactics,
    turns: [ATTACK],
    foes: [{ mirror: 50 }],
  });
  playRounds(run, 2);
  expect(run.view.report).toMatchObject([{ healed: 30 }, { damage: 3, reflected: 3 }]);
});

test("a rule keeps its figures and its light when it is moved, and leaves them behind when it is changed", () => {
  const run = faceOff({ tactics: [rule(CLEAVE)], turns: [ATTACK] }).play("fight", "step");
  const follow = (...tactics) => run.play({ type: "setTactics", tactics }).view.scene.battle.firing;
  expect(run.view.scene.battle.firing).toBe(1);
  expect(follow(rule(ATTACK), rule(CLEAVE))).toBe(2);
  expect(column(run, "damage")).toEqual([0, 8]);
  expect(follow(rule(CLEAVE, FIRST))).toBeUndefined();
  expect(run.view.report).toMatchObject([
    { number: 1, damage: 0 },
    { number: undefined, damage: 8 },
  ]);
});

test("a fight that 0.1.0 saved has its turns, mana and damage, and advice if it was lost", () => {
  const states = Object.values(RELEASED_SAVES).map(
    (file) => readSave(SAVE_FORMAT, JSON.stringify(file)).data.state,
  );
  const fights = states.filter(({ scene }) => scene.battle).map(dungeon.view);
  expect(fights.map(({ scene }) => scene.kind)).toContain("defeat");
  for (const { scene, report, whatIf } of fights) {
    const { dealt, uses } = scene.battle.tally;
    expect(sum(report.map(({ damage }) => damage))).toBe(sum(dealt.map(({ amount }) => amount)));
    expect(sum(report.map(({ turns }) => turns))).toBe(sum(Object.values(uses).map(({ times }) => times)));
    expect(report.filter(({ key, turns, mana }) => key.startsWith("spell") && turns && !mana)).toEqual([]);
    expect(whatIf.findings() !== undefined).toBe(scene.kind === "defeat");
  }
});
