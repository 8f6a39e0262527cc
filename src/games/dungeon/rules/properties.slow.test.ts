import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damaged } from "../testing/damaged.ts";
import { readMove } from "../testing/notation.ts";
import { REAL_GAME as game, randomRun } from "../testing/randomRuns.ts";
import { expectNothingLost } from "../testing/ruleKeeping.ts";
import { Scenario } from "../testing/scenario.ts";
import { commandSchema } from "./state/commands.ts";
import { stateSchema } from "./state/state.ts";

// Every state here is frozen, and so is the content: a call that changed its input would throw.
const MOMENTS = ["amber", "birch"].flatMap((seed) => randomRun(seed, 3000));
const ofScene = (kind) => MOMENTS.filter(({ state }) => state.scene.kind === kind);
const SCENES = ["room", "talk", "battle", "victory", "defeat", "escaped"];

function oneOf(items) {
  return fc.noBias(fc.nat(items.length - 1)).map((index) => items[index]);
}

const anyMoment = fc.oneof(
  ...SCENES.map((kind) => ({
    arbitrary: oneOf(ofScene(kind)),
    weight: kind === "room" || kind === "battle" ? 5 : 1,
  })),
);
const holds = (numRuns, arbitrary, check) => fc.assert(fc.property(arbitrary, check), { numRuns });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("the random runs reach every scene and every floor", () => {
  expect(SCENES.filter((kind) => ofScene(kind).length === 0)).toEqual([]);
  const floors = new Set(ofScene("battle").map(({ state }) => game.book.rooms.get(state.room).floor));
  expect(floors.size).toBe(game.book.content.floors.length);
});

describe("any state that play leads to", () => {
  test("passes its schema and the check after a trip through JSON, and plays on the same", () => {
    holds(250, anyMoment, ({ before, command, state, events }) => {
      const loaded = stateSchema.parse(throughJson(state));
      expect(loaded).toEqual(state);
      expect(game.check(loaded)).toBeUndefined();
      if (before)
        expect(game.apply(stateSchema.parse(throughJson(before)), command)).toEqual({ state, events });
    });
  });

  test("offers a command until the hero is out, and accepts every one that it offers", () => {
    holds(300, anyMoment, ({ state }) => {
      const offered = game.commands(game.view(state));
      expect(offered.length === 0).toBe(state.scene.kind === "escaped");
      expect(
        offered.filter((command) => "refused" in game.apply(state, commandSchema.parse(command))),
      ).toEqual([]);
    });
  });

  test("shows no unseen room, unmet enemy or unlearned feature", () => {
    holds(200, anyMoment, ({ state, events }) => {
      const view = game.view(state);
      const shown = JSON.stringify([view, events]);
      const isShown = (text) => shown.includes(JSON.stringify(text));
      const isEntered = (id) => id in state.visits;
      const rooms = game.book.rooms.all.filter(({ id }) => !isEntered(id));
      expect(
        rooms.filter(({ text, hint, ways }) => isShown(text) || (isShown(hint) && !ways.some(isEntered))),
      ).toEqual([]);
      expect(
        game.book.enemies.all.filter(({ id, look }) => !view.journal.enemies[id] && isShown(look)),
      ).toEqual([]);

      for (const foe of [...view.room.foes, ...view.bestiary, ...(view.scene.battle?.foes ?? [])]) {
        const facts = [
          ...Object.keys(foe.features),
          ...Object.keys(foe.resists).map((element) => `resist:${element}`),
          ...foe.immune.map((status) => `immune:${status}`),
          ...(foe.shield + foe.maxShield > 0 ? ["shield"] : []),
        ];
        expect(view.journal.enemies[foe.enemy]).toEqual(expect.arrayContaining(facts));
      }
    });
  });

  test("never throws at a command that passes its schema, and stays sound if it accepts one", () => {
    const seldomMade = [
      "passTime 5",
      "forge starter+ember ember-stone",
      "testCast ember+bolt cell-rat",
      "renameSpell starter Name",
      "forgetSpell spell-1",
      "savePreset Plan",
      "loadPreset Plan",
      "deletePreset Plan",
      "drop potion",
      "pickUp potion",
    ].map(readMove);
    const junk = anyMoment.chain(({ state }) =>
      fc.tuple(fc.constant(state), oneOf([...seldomMade, ...game.commands(game.view(state))]).chain(damaged)),
    );
    holds(800, junk, ([state, sent]) => {
      const { data: command } = commandSchema.safeParse(sent);
      fc.pre(command !== undefined);
      const result = game.apply(state, command);
      if ("refused" in result) expect(result.reason).toMatch(/\w+/);
      else expect(game.check(stateSchema.parse(result.state))).toBeUndefined();
    });
  });
});

test("no command changes a rule untold, or loses what the player wrote", () => {
  const moves = MOMENTS.filter(({ command }) => command);
  expect(moves.some(({ events }) => events.some(({ type }) => type === "rules"))).toBe(true);
  for (const { before, state, command, events } of moves)
    expectNothingLost(before.hero, state.hero, command, events);
});

test("after any defeat, a forge and a rest can be reached without a fight", () => {
  holds(40, oneOf(ofScene("defeat")), ({ state }) => {
    const run = new Scenario({ game, ...state }).play("proceed");
    const tried = new Set();
    while (run.view.room.type !== "forge" || !run.view.room.restPercent) {
      tried.add(run.view.room.id);
      const next = run.view.map.filter(({ id, reachable }) => reachable && !tried.has(id));
      expect(next).not.toEqual([]);
      run.play(`travel ${(next.find(({ seen }) => seen.type === "forge") ?? next[0]).id}`);
    }
    expect(run.attempt("rest dawn").refused).toBeUndefined();
  });
});

test("after any defeat, advice comes true when it is followed, and changes something", () => {
  let followed = 0;
  holds(25, oneOf(ofScene("defeat")), ({ state }) => {
    const { unchanged, advice } = game.view(state).whatIf.findings();
    for (const { commands, wins } of [{ commands: [], ...unchanged }, ...advice]) {
      const run = new Scenario({ game, ...state }).play(...commands);
      if (commands.length > 0) expect(run.state.hero).not.toEqual(state.hero);
      expect(run.play("fight", "finish").view.scene.kind).toBe(wins ? "victory" : "defeat");
    }
    followed += advice.length;
  });
  expect(followed).toBeGreaterThan(0);
});

test("a damaged state that passes its schema is refused with a reason, or can be played on", () => {
  holds(
    300,
    anyMoment.chain(({ state }) => damaged(state)),
    (saved) => {
      let { data: state } = stateSchema.safeParse(saved);
      fc.pre(state !== undefined);
      const refusal = game.check(state);
      if (refusal) return void expect(refusal.reason).not.toMatch(/undefined|not a function|not iterable/);

      for (let moves = 0; moves < 4 && state.scene.kind !== "escaped"; moves++) {
        const view = game.view(state);
        if (moves === 0) JSON.stringify(view);
        const offered = game.commands(view);
        const result = game.apply(
          state,
          offered[view.scene.kind === "battle" ? 0 : (state.turn + moves) % offered.length],
        );
        expect(result.reason).toBeUndefined();
        state = result.state;
      }
    },
  );
});
