import { describe, expect, test } from "vitest";
import { testCases, UPSTAIRS } from "../../testing/cases.ts";
import { faceOff, spell } from "../../testing/fights.ts";

const affinityIs = (affinity) => (run) => expect(run.view.hero.affinity).toEqual(affinity);

test.each([
  ["once a cast for each distinct rune, however deep", "(ember+bolt)+ember", 70, { ember: 2, bolt: 2 }],
  ["not for an echo", "frost+bolt+echo", 30, { frost: 1, bolt: 1, echo: 1 }],
  ["not for a form that was replaced", "(frost+bolt)+mist", 1, { frost: 1, mist: 1 }],
])("affinity rises %s", (_, recipe, hp, affinity) => {
  affinityIs(affinity)(
    faceOff({ spells: [recipe], foes: [{ hp }], turns: [spell(1)] }).play("fight", "finish"),
  );
});

describe("affinity", () => {
  testCases({
    "does not come from the forge": {
      play: "travel anvil, forge ember+bolt, testCast ember+bolt",
      check: affinityIs({}),
    },
    "comes from the starter only for its form": {
      play: "travel den, fight, finish",
      check: affinityIs({ bolt: 1 }),
    },
    "does not come from a fight that was fled": {
      play: "travel shrine, travel shop, travel gate, fight, step, run",
      check: affinityIs({}),
    },
    "does not come from a defeat": {
      play: "travel shrine, travel shop, travel gate, fight, finish",
      check: affinityIs({}),
    },
    "comes faster at the dummy, even in a bout that is broken off": {
      play: "travel yard, spar, step, run",
      news: ["affinity bolt 2"],
    },
    "passes milestones, and stops at the floor's cap": {
      play: "travel yard, spar, finish",
      news: ["xp 2", "affinity bolt 6", "milestone bolt 1"],
      check: (run) => expect(run.play("proceed", "spar", "finish").news).toEqual(["xp 2"]),
    },
    "has the cap of the highest floor reached, wherever it is earned": {
      play: [UPSTAIRS, "travel yard, spar, finish"],
      check: affinityIs({ bolt: 20 }),
    },
  });
});
