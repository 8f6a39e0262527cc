import { describe, expect } from "vitest";
import { testCases, UPSTAIRS } from "../../testing/cases.ts";

const TO_THE_TOP = `${UPSTAIRS}, clear, travel hearth, travel summit`;

describe("the way out", () => {
  testCases({
    "is not behind an earlier boss": { play: [UPSTAIRS, "travel throne"], refuses: { escape: "not_here" } },
    "is barred by the last": { play: TO_THE_TOP, refuses: { escape: "not_here" } },
    "ends the game": {
      play: [TO_THE_TOP, "clear, escape"],
      after: { scene: { kind: "escaped", ending: { id: "plain", epilogues: ["The end."] } } },
      refuses: { "travel hearth": "over", "passTime 1": "over" },
      check: (run) => expect(run.game.commands(run.view)).toEqual([]),
    },
    "has an ending chosen by Traits, and epilogues by deeds": {
      play: ["travel shrine, talk hermit, choose kindly, proceed", TO_THE_TOP, "clear, escape"],
      after: { scene: { ending: { id: "saint", epilogues: ["The hermit remembers.", "The end."] } } },
    },
  });
});
