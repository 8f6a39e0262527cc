import { describe, expect, test } from "vitest";
import { CONTENT } from "../../content/allContent.ts";
import { choose } from "../../content/testing/lists.ts";
import { enemy, hit, move } from "../../testing/effects.ts";
import { readIngredients } from "../../testing/notation.ts";
import { Scenario } from "../../testing/scenario.ts";
import { enemySchema } from "../content/enemies.ts";
import { createGame } from "../createGame.ts";

const PLAIN_FOE = enemySchema.parse(enemy("plain", { hp: 9999, moves: [move([hit(1)])] }));
const game = createGame({ ...CONTENT, enemies: [...CONTENT.enemies, PLAIN_FOE] });
const RUNES = CONTENT.runes.filter(({ innate }) => !innate).map(({ id }) => id);
const FORGE = CONTENT.floors[0].rooms.find(({ type }) => type === "forge").id;

function masterAtTheForge() {
  const affinity = Object.fromEntries(RUNES.map((rune) => [rune, 999]));
  return new Scenario({ game, hero: { runes: RUNES, affinity, crystals: 99 } }).play(`travel ${FORGE}`);
}

describe("with the real runes", () => {
  test("a fire spell and frost make Frostfall Ember, and two of those Glacial Ember", () => {
    const run = masterAtTheForge().play(
      "forge ember+bolt",
      "forge spell-1+frost",
      "forge ember+bolt",
      "forge frost+spell-3",
    );
    const names = () => run.view.spells.slice(1).map(({ source }) => source.name);
    expect(names()).toEqual(["Frostfall Ember", "Frostfall Ember"]);
    run.play("forge spell-2+spell-4");
    expect(names()).toEqual(["Glacial Ember"]);
  });

  test("every rank-1 spell is equipped as it is forged, and cast by its own rule in a wounded hero's plain fight", () => {
    const run = masterAtTheForge();
    const { state, view } = run;
    const mixes = [...choose(2, RUNES), ...choose(3, RUNES)]
      .map((runes) => runes.join("+"))
      .filter((mix) => !("refused" in game.preview(view, readIngredients(mix))));

    const isCast = (mix) => {
      run.state = state;
      run.play(`forge ${mix}`);
      run.state.visits[FORGE].foes = [PLAIN_FOE.id];
      run.state.hero.hp = Math.round(run.state.hero.hp / 3);
      run.play("fight");
      while (run.state.scene.battle.round < 6) {
        if (
          run
            .play("step")
            .events.some(({ source, why }) => source?.key === "spell:spell-1" && why?.by === "rule")
        )
          return true;
      }
      return false;
    };
    expect(mixes.length).toBeGreaterThan(100);
    expect(mixes.filter((mix) => !isCast(mix))).toEqual([]);
  });
});
