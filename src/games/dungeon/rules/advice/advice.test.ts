import { expect, test } from "vitest";
import { hit, move } from "../../testing/effects.ts";
import { ATTACK, CLEAVE, faceOff, rule, spell } from "../../testing/fights.ts";

const WAIT = { kind: "wait" };
/** It falls to ten Strikes, and fells a fresh hero in 13 rounds. */
const BRUTE = { hp: 60, moves: [move([hit(8)])] };
const carrying = (active, reserve = []) => ({ loadout: { active, reserve, skills: ["cleave"] } });

function lost({ rules, foes = [BRUTE], ...rest }) {
  const run = faceOff({ foes, ...rest }).play({ type: "setTactics", tactics: rules }, "fight", "finish");
  expect(run.view.scene.kind).toBe("defeat");
  return run;
}
const changesIn = (run) => run.view.whatIf.findings().advice.map(({ change }) => change);

test.each([
  [{ do: "drop", rule: 1 }, { rules: [rule(WAIT)] }],
  [{ do: "move", rule: 2, to: 1 }, { rules: [rule(WAIT), rule(ATTACK)] }],
  [{ do: "always", rule: 1 }, { rules: [rule(ATTACK, [{ if: "firstRound" }]), rule(WAIT)] }],
  [
    { do: "rest", camp: "camp", percent: 100 },
    { rules: [rule(ATTACK)], hero: { hp: 5 } },
  ],
  [
    { do: "equip", item: "sword" },
    { rules: [], hero: { hp: 60, bag: ["sword"], ...carrying([]) } },
  ],
  [
    { do: "swap", spell: "spell-1", camp: undefined },
    {
      rules: [],
      foes: [{ ...BRUTE, plating: 20 }],
      spells: ["venom+bolt+linger"],
      hero: carrying([], ["spell-1"]),
    },
  ],
  [
    { do: "swap", spell: "spell-1", camp: "camp" },
    { rules: [], foes: [{ ...BRUTE, plating: 20 }], spells: ["venom+bolt+linger"], hero: carrying([]) },
  ],
  [
    { do: "add", at: 1 },
    { rules: [], foes: [{ ...BRUTE, hp: 95 }] },
  ],
])("%j is found where it wins, and then does win", (change, position) => {
  const run = lost(position);
  const advice = run.view.whatIf.findings().advice.find((one) => one.change.do === change.do);
  expect(advice).toMatchObject({ change, wins: true });
  expect(run.play(...advice.commands, "fight", "finish").view.scene.kind).toBe("victory");
});

test("where no one change helps there is no advice, and a fresh hero is not told to rest", () => {
  const lessons = lost({
    rules: [rule(CLEAVE)],
    foes: [{ hp: 5000, moves: [move([hit(60)])] }],
  }).view.whatIf.findings();
  expect(lessons).toMatchObject({ unchanged: { wins: false, foesLeft: 100 }, advice: [] });
  expect(lessons.tried).toBeGreaterThan(3);
});

test("a change that loses by less says by how much", () => {
  const run = lost({ rules: [rule(WAIT)], foes: [{ hp: 100, moves: [move([hit(30)])] }] });
  const [advice] = run.view.whatIf.findings().advice;
  expect(advice.wins).toBe(false);
  const { foes } = run.play(...advice.commands, "fight", "finish").view.scene.battle;
  expect(foes[0].hp).toBe(advice.foesLeft);
});

test("once the tactics have been mended, it says that they win and advises nothing", () => {
  const run = lost({ rules: [rule(WAIT)] }).play({ type: "setTactics", tactics: [rule(spell(0))] });
  expect(run.view.whatIf.findings()).toMatchObject({ unchanged: { wins: true }, advice: [] });
});

test("a replay that meets a trick neither names it nor writes it in the journal", () => {
  const phases = [{ below: 50, text: "It gleams.", mirror: 100, moves: BRUTE.moves }];
  const run = lost({ rules: [rule(WAIT), rule(ATTACK)], foes: [{ ...BRUTE, phases }] });
  expect(changesIn(run)).not.toEqual([]);
  expect(JSON.stringify([changesIn(run), run.state.journal])).not.toContain("mirror");
});

test("a lost fight or bout is tried again in one command, with the hero as before", () => {
  const run = lost({ rules: [rule(WAIT)], hero: { hp: 50 } }).play("fight");
  expect(run.view.scene.battle).toMatchObject({ round: 0, hero: { hp: 50 }, foes: [{ hp: 60 }] });

  run.play("run", "travel yard", "spar a", "finish");
  expect(changesIn(run)[0]).toEqual({ do: "drop", rule: 1 });
  expect(run.play("fight").view.scene.battle).toMatchObject({ sparring: true, foes: [{ enemy: "a" }] });
});

test("the forge is one press away", () => {
  const run = lost({ rules: [rule(WAIT)] });
  expect(run.play(...run.view.whatIf.toForge().commands).view.room.type).toBe("forge");
});
