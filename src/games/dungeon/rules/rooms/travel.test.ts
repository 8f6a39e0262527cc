import { describe, expect } from "vitest";
import { testCases, UPSTAIRS } from "../../testing/cases.ts";

const foesHere = (run) => run.view.room.foes.map(({ enemy }) => enemy);
const onMap = (run, room) => run.view.map.find(({ id }) => id === room);
const exitsAre =
  (...rooms) =>
  (run) =>
    expect(run.exits.toSorted()).toEqual(rooms.toSorted());

describe("travel", () => {
  testCases({
    "starts in a room with exits": { check: exitsAre("anvil", "yard", "shrine", "den") },
    "goes by any clear way, a turn for each room": {
      play: "travel shrine, travel shop, travel anvil",
      after: { turn: 5, room: { id: "anvil", cameFrom: "camp" } },
    },
    "tells an unseen room from none by nothing": {
      check: (run) => expect(run.attempt("travel throne")).toEqual(run.attempt("travel constructor")),
    },
    "gives a quiet room's prize once": {
      play: "travel yard, travel camp, travel yard",
      after: { hero: { crystals: 11 } },
    },
    "leads only back from a guarded room": {
      play: "travel den",
      check: exitsAre("camp", "anvil", "yard", "shrine"),
    },
    "does not lead through a guarded room from outside": {
      play: "travel den, travel camp",
      refuses: { "travel gate": "no_way" },
    },
    "opens every exit after a fight": {
      play: "travel den, clear",
      check: exitsAre("camp", "anvil", "yard", "shrine", "gate"),
    },
    "needs a locked door's key, and uses it up for good": {
      play: "travel den, clear, travel gate, clear, drop key",
      refuses: { "travel throne": "locked" },
      check(run) {
        expect(onMap(run, "throne")).toMatchObject({ locked: "key", reachable: false });
        expect(run.play("pickUp key", "travel throne").news).toEqual(["take key"]);
        expect(run.play("travel camp").exits).toContain("throne");
      },
    },
    "is barred from the next floor by the boss": {
      play: "travel den, clear, travel gate, clear, travel throne",
      refuses: { "travel landing": "no_way" },
      check: (run) => expect(onMap(run, "landing")).toBeUndefined(),
    },
    "leads to the next floor after the boss, and back down": {
      play: UPSTAIRS,
      after: { room: { floor: 1 }, floorReached: 1 },
      check: (run) =>
        expect(run.play("travel camp").view).toMatchObject({ room: { floor: 0 }, floorReached: 1 }),
    },
  });
});

describe("a combat room", () => {
  testCases({
    "stays empty at the next entry": {
      play: "travel den, clear, travel camp, travel den",
      after: { room: { foes: [] } },
    },
    "refills on its cadence, and the newcomers block no exit": {
      play: "travel den, clear, travel anvil, travel yard",
      check(run) {
        expect(onMap(run, "den").status).toBe("held");
        expect(foesHere(run.play("travel den"))).toEqual(["rat"]);
        expect(run.exits).toContain("gate");
      },
    },
    "pays its foes' loot again, and its prize once": {
      play: "travel den, clear, travel anvil, travel den, bomb",
      after: { hero: { gold: 20 + 100 + 5 + 5, bag: ["potion", "potion"] } },
    },
    "never refills without a cadence": {
      play: [UPSTAIRS, "travel anvil, travel gate"],
      refuses: { fight: "no_foes" },
    },
    "keeps the foes that it rolled, whatever the hero does": {
      play: "passTime 40, travel den",
      check(run) {
        const rolled = foesHere(run);
        for (let times = 0; times < 10; times++)
          expect(foesHere(run.play("fight", "run", "travel den"))).toEqual(rolled);
      },
    },
  });
});
