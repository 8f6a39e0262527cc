import { describe, expect, test } from "vitest";
import { gameWith, Scenario } from "../testing/scenario.ts";
import { stateSchema } from "./state/state.ts";

const game = gameWith({});

describe("a new game", () => {
  test("takes any text as a name, within the limit", () => {
    const start = (name) => game.start({ name }, "seed");
    expect(game.view(start(" <b>[x] ").state).hero.name).toBe("<b>[x]");
    expect([" ", "x".repeat(41)].map((name) => start(name).refused)).toEqual(["bad_name", "bad_name"]);
  });

  test("is the same for the same seed, whatever was played before", () => {
    const before = structuredClone(game.start({ name: "Hero" }, "seed"));
    new Scenario({ game }).play("travel anvil", "forge ember+bolt", "travel den", "fight", "finish");
    expect(game.start({ name: "Hero" }, "seed")).toEqual(before);
  });
});

describe("the check refuses a save with", () => {
  const TALK = ["travel shrine", "talk hermit"];
  const FIGHT = ["travel den", "fight"];
  test.each([
    ["an unknown item", [], ({ hero }) => hero.bag.push("relic"), 'no item called "relic"'],
    ["a room that every object has", [], (state) => (state.room = "constructor"), "no room called"],
    ["a line that every object has", TALK, ({ scene }) => (scene.node = "constructor"), "no line called"],
    ["a room that was never entered", [], (state) => (state.room = "anvil"), "without having entered"],
    [
      "a way in that is not there",
      ["travel anvil", "travel yard"],
      (state) => (state.cameFrom = "anvil"),
      "not there",
    ],
    ["a recipe that does not work", [], ({ hero }) => (hero.spells[0].recipe = ["bolt"]), "needs an essence"],
    [
      "a spell that is yet to be forged",
      [],
      ({ hero }) => hero.spells.push({ ...hero.spells[0], id: "spell-1" }),
      "misnumbered",
    ],
    [
      "a spell in a slot but not in the book",
      [],
      ({ hero }) => hero.loadout.active.push("spell-1"),
      "Only known",
    ],
    [
      "an overfull bag",
      FIGHT,
      ({ scene }) => (scene.battle.hero.bag = Array(21).fill("bomb")),
      "carries more",
    ],
    ["five foes in a room", [], ({ visits }) => (visits.camp.foes = Array(5).fill("rat")), "more fighters"],
    ["a move that the foe lacks", FIGHT, ({ scene }) => (scene.battle.foes[0].move = 1), "no move 2"],
    [
      "a plea from the dead",
      [...FIGHT, "finish"],
      ({ scene }) => scene.pleading.push("foe-0"),
      "no one who yielded",
    ],
  ])("%s", (_, moves, damage, reason) => {
    const { state } = new Scenario().play(...moves);
    expect(game.check(state)).toBeUndefined();
    damage(state);
    expect(game.check(stateSchema.parse(state)).reason).toContain(reason);
  });
});

test("the schema refuses a blow of endless hits, which would hang a fight", () => {
  const { state } = new Scenario().play("travel den", "fight", "step");
  const source = { key: "key", name: "Name", icon: "icon", motion: "ward", elements: [], tier: 0 };
  const passesWith = (hits) => {
    state.scene.battle.hero.thorns = { source, payload: [{ do: "damage", amount: 1, hits }] };
    return stateSchema.safeParse(state).success;
  };
  expect([3, 1e15].map(passesWith)).toEqual([true, false]);
});
