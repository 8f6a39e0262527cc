import { expect, test } from "vitest";
import { dungeon } from "../../content/game.ts";
import { fought, played } from "../../testing/plans.ts";
import { sheetOf } from "../hero/stats.ts";

const travel = (room) => ({ type: "travel", room });
const ask = (step) => ({ type: "askForHelp", step });

/** A hero who has walked up to a room of the first floor with no fight, and forged nothing. */
function atDoorOf(room, change = () => {}) {
  const { state } = dungeon.start({ name: "Wren" }, "help");
  for (const { id, type } of dungeon.book.floor(0).rooms.filter(({ type }) => type !== "boss"))
    if (id !== room && type !== "event")
      state.visits[id] = { foes: [], prize: [], left: [], sold: [], clearedAt: 1e6 };
  state.spent.push("reward:cells-elite");
  Object.assign(state.hero, { xp: 55, gold: 80, crystals: 20, bag: ["wardens-key", "healing-draught"] });
  change(state.hero);
  const { maxHp, maxMana } = sheetOf(dungeon.book, state.hero).stats;
  Object.assign(state.hero, { hp: maxHp, mana: maxMana });
  return played(state, travel(room));
}

test("help is given only after a loss, when asked for, and a step at a time", () => {
  const door = atDoorOf("cells-elite");
  expect(dungeon.view(door).help).toBeUndefined();
  expect(dungeon.apply(door, ask(1)).refused).toBeDefined();

  const lost = fought(door);
  expect(dungeon.view(lost).help).toMatchObject({ canAsk: true, trick: undefined, kind: undefined });
  expect(dungeon.apply(lost, ask(2)).refused).toBeDefined();

  const once = played(lost, ask(1));
  expect(dungeon.view(once).help).toMatchObject({ trick: expect.stringMatching(/plated/), kind: undefined });
  expect(dungeon.apply(once, ask(1)).refused).toBeDefined();

  const twice = played(once, ask(2));
  expect(dungeon.view(twice).help.kind).toMatch(/left behind/);
  expect(dungeon.view(twice).whatIf.remedy()).toBeUndefined();

  const atForge = played(twice, { type: "proceed" }, travel("cells-forge"));
  expect(dungeon.view(atForge).help).toMatchObject({ steps: 2, canAsk: false });
});

test("a trick that has been told is in the journal, though it has not been met", () => {
  const lost = fought(atDoorOf("cells-boss"));
  expect(lost.journal.enemies["iron-warden"]).not.toContain("feeds");
  expect(played(lost, ask(1)).journal.enemies["iron-warden"]).toContain("feeds");
});

/** Does just what the recipe says, through the real commands. */
function follow(state, room) {
  const remedy = dungeon.view(state).whatIf.remedy();
  state = played(state, { type: "proceed" });
  for (const { rune, room: shop } of remedy.errands)
    state = played(state, travel(shop), { type: "buy", item: `${rune}-stone` });
  for (const item of remedy.draughts) {
    if (state.room !== "cells-merchant") state = played(state, travel("cells-merchant"));
    state = played(state, { type: "buy", item });
  }
  state = played(state, travel("cells-forge"));
  for (const { base, runes } of remedy.forgings) {
    const spells = dungeon.view(state).spells.filter(({ source }) => source.name === base);
    const ingredients = [
      ...spells.map(({ id }) => ({ kind: "spell", id })),
      ...runes.map((id) => ({ kind: "rune", id })),
    ];
    state = played(state, { type: "forge", ingredients });
  }
  const tactics = remedy.rules.map(({ rule }) => rule);
  return { remedy, state: fought(played(state, { type: "setTactics", tactics }, travel(room))) };
}

test.each([
  ["the elite, with the runes at hand", "cells-elite", [], []],
  ["the boss, with the runes at hand", "cells-boss", ["venom"], []],
  ["the boss, with a rune that has to be bought", "cells-boss", [], ["venom"]],
  ["the boss, with a rune that was chosen", "cells-boss", ["venom", "ward"], []],
])("the recipe beats %s, and costs what it says", (_, room, runes, errands) => {
  const lost = fought(atDoorOf(room, (hero) => hero.runes.push(...runes)));
  const { remedy, state } = follow(played(lost, ask(1), ask(2), ask(3)), room);
  expect(remedy.errands.map(({ rune }) => rune)).toEqual(errands);
  expect(state.scene.kind).toBe("victory");
  expect(state.scene.battle.hero.crystals).toBe(lost.hero.crystals - remedy.crystals);
  expect(dungeon.view(state).help).toBeUndefined();
});

test("a person speaks of a trick only once it has touched the hero", () => {
  const talk = { type: "talk", speaker: "maud" };
  const said = (state) => dungeon.view(played(state, talk)).scene.options.map(({ text }) => text);
  const { state: start } = dungeon.start({ name: "Wren" }, "help");
  const met = played(start, talk, { type: "choose", node: "wake", option: 0 }, { type: "proceed" });
  const peeked = played(met, travel("cells-combat"), travel("cells-rest"));
  expect(said(peeked)).not.toContain("I hit it, and it rang.");
  const touched = played(
    fought(played(peeked, travel("cells-combat"))),
    { type: "proceed" },
    travel("cells-rest"),
  );
  expect(said(touched)).toContain("I hit it, and it rang.");
});
