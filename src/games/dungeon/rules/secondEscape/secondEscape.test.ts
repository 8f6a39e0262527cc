import { describe, expect, test } from "vitest";
import { book, dungeon } from "../../content/game.ts";
import { rule } from "../../testing/fights.ts";
import { played } from "../../testing/plans.ts";
import { accepted } from "../../testing/scenario.ts";
import { fightOut } from "../../testing/trials.ts";
import { BLANK_JOURNAL } from "./journal.ts";
import { tricksOf } from "./trials.ts";

const start = (setup) => accepted(dungeon.start({ name: "Ada", ...setup }, "again")).state;
const roomOfType = (wanted, floor = 0) => book.floor(floor).rooms.find(({ type }) => type === wanted);

/** A new hero, put down before the first floor's elite or boss. */
function facing(type, setup, hero = {}) {
  const state = start(setup);
  const { id, ways, encounters } = dungeon.bookOf(state).rooms.get(roomOfType(type).id);
  const visit = state.visits[state.room];
  const visits = { ...state.visits, [ways[0]]: visit, [id]: { ...visit, foes: encounters[0].enemies } };
  return { ...state, visits, room: id, cameFrom: ways[0], hero: { ...state.hero, ...hero } };
}

function eventsOfFight(from) {
  const events = [];
  for (let step = dungeon.apply(from, { type: "fight" }); step.state.scene.kind === "battle"; ) {
    step = dungeon.apply(step.state, { type: "step" });
    events.push(...step.events);
  }
  return events;
}

describe("a setup", () => {
  test.each(book.kits.all.slice(1))("starts the $name whole, with its runes and perks", ({ id, runes }) => {
    const { hero, sheet } = dungeon.view(start({ kit: id }));
    expect(hero).toMatchObject({ kit: id, hp: sheet.stats.maxHp, mana: sheet.stats.maxMana });
    expect(hero.runes).toEqual([...start({}).hero.runes, ...runes]);
    expect(sheet.perks.map(({ owner }) => owner.id)).toContain(id);
  });

  test("hands in an heirloom", () => {
    expect(start({ heirloom: "signed-pardon" }).hero.trophies).toEqual(["signed-pardon"]);
  });

  test("hands in a journal, less what this version does not know", () => {
    const known = { ...BLANK_JOURNAL, enemies: { gaoler: ["plating"] }, recipes: [["frost", "bolt"]] };
    const state = start({
      journal: {
        ...known,
        enemies: { ...known.enemies, dragon: [] },
        recipes: [...known.recipes, [["moon", "bolt"], "ember"], ["bolt", "mist"]],
        secrets: ["none"],
      },
    });
    expect(state.journal).toEqual(known);
    expect(dungeon.check(state)).toBeUndefined();
  });

  test.each([
    [{ kit: "king" }, 'no kit called "king"'],
    [{ sentence: 6 }, "no sentence 6"],
    [{ trial: "by-jury" }, 'no Trial called "by-jury"'],
    [{ heirloom: "mainspring" }, 'no heirloom called "mainspring"'],
  ])("is refused with %o", (setup, reason) => {
    expect(dungeon.start({ name: "Ada", ...setup }, "again").reason).toContain(reason);
  });

  test("that a damaged save names is refused too", () => {
    const state = start({});
    expect(dungeon.check({ ...state, sentence: 9 }).reason).toContain("no sentence 9");
    expect(dungeon.check({ ...state, trial: "by-jury" }).reason).toContain("by-jury");
    expect(dungeon.check({ ...state, hero: { ...state.hero, kit: "king" } }).reason).toContain("king");
  });
});

describe("a sentence", () => {
  const floors = [...book.content.floors.keys()];

  test.each(floors)("from 1 gives the boss of floor %i a trick that it lacked", (floor) => {
    const [id] = roomOfType("boss", floor).encounters[0].enemies;
    const [usual, hard] = [0, 1].map((sentence) => tricksOf(dungeon.bookOf({ sentence }).enemies.get(id)));
    expect(hard).toEqual(expect.arrayContaining(usual));
    expect(hard).toHaveLength(usual.length + 1);
  });

  test.each(floors)("from 2 gives the elite of floor %i an escort", (floor) => {
    const { id } = roomOfType("elite", floor);
    const [usual, hard] = [1, 2].map(
      (sentence) => dungeon.bookOf({ sentence }).rooms.get(id).encounters[0].enemies,
    );
    expect(hard).toEqual([expect.any(String), ...usual]);
  });

  test("from 3 enrages whoever outlives a foe", () => {
    const rages = (sentence) =>
      eventsOfFight(facing("elite", { sentence })).filter(({ status }) => status === "rage");
    expect([rages(2).length, rages(3).length]).toEqual([0, 1]);
  });

  test("from 4 allows no item against an elite, by rule or by order", () => {
    const tactics = [rule({ kind: "item", id: "healing-draught" })];
    const bagAfter = (sentence) => fightOut(facing("elite", { sentence }, { tactics })).scene.battle.hero.bag;
    expect([bagAfter(3), bagAfter(4)]).toEqual([[], ["healing-draught"]]);
    const fighting = played(facing("elite", { sentence: 4 }), { type: "fight" });
    expect(dungeon.apply(fighting, { type: "useItem", item: "healing-draught" }).reason).toMatch(/sentence/);
  });

  test("5 allows no spell twice running", () => {
    const tactics = [rule({ kind: "spell", id: "starter" })];
    const opening = (sentence) =>
      eventsOfFight(facing("boss", { sentence }, { tactics }))
        .flatMap(({ type, actor, source }) => (type === "act" && actor.side === "hero" ? source.name : []))
        .slice(0, 3);
    expect(opening(4)).toEqual(["Plain Bolt", "Plain Bolt", "Plain Bolt"]);
    expect(opening(5)).toEqual(["Plain Bolt", "Strike", "Plain Bolt"]);
  });
});

describe("a boss's medals", () => {
  const [swift, unscathed, contrary] = book.content.medals;
  const lost = fightOut(facing("boss", {}));

  /** A victory that only just meets every goal, unless it is told otherwise. */
  function medalsFor({ round = swift.goal.rounds, percent = unscathed.goal.percent, rune = "bolt", foes }) {
    const { battle } = lost.scene;
    const tally = { ...battle.tally, taken: [{ key: "a", name: "a", amount: percent }] };
    const won = { ...battle, round, tally, hero: { ...battle.hero, maxHp: 100 }, foes: foes ?? battle.foes };
    const hero = { ...lost.hero, spells: [{ id: "starter", recipe: ["ember", rune] }] };
    return dungeon.view({ ...lost, hero, scene: { kind: "victory", battle: won, news: [], pleading: [] } })
      .scene.medals;
  }

  test("are each won at the limit, and missed past it", () => {
    expect(medalsFor({})).toEqual([swift.id, unscathed.id, contrary.id]);
    expect(medalsFor({ round: swift.goal.rounds + 1 })).toEqual([unscathed.id, contrary.id]);
    expect(medalsFor({ percent: unscathed.goal.percent + 1 })).toEqual([swift.id, contrary.id]);
    expect(medalsFor({ rune: contrary.goal.runes[0] })).toEqual([swift.id, unscathed.id]);
  });

  test("are not for another fight in the boss's room", () => {
    expect(medalsFor({ foes: fightOut(facing("elite", {})).scene.battle.foes })).toBeUndefined();
  });
});
