import { expect, test } from "vitest";
import { dungeon } from "../../content/game.ts";
import { rule } from "../../testing/fights.ts";
import { Scenario } from "../../testing/scenario.ts";
import { capsMet } from "./capsMet.ts";

const AT_THE_CAPS = { xp: 55, affinity: { bolt: 14, ember: 14 }, skills: { cleave: 12 } };

function afterBout(hero) {
  const run = new Scenario({ game: dungeon, hero });
  const { view } = run.play("travel cells-forge", "travel cells-dummy", "spar", "finish");
  return capsMet(view, view.scene.battle.tally);
}

test("a bout names each cap that holds back what was used in it", () => {
  expect(afterBout(AT_THE_CAPS)).toEqual(["Level 3", "Bolt affinity 14", "Cleave XP 12"]);
});

test("it names no rune or skill that went unused", () => {
  expect(afterBout({ ...AT_THE_CAPS, tactics: [rule({ kind: "attack" })] })).toEqual(["Level 3"]);
});

test("it names nothing that can still grow", () => {
  expect(afterBout({ tactics: [rule({ kind: "skill", id: "cleave" })] })).toEqual([]);
});
