import { describe, expect } from "vitest";
import { testCases, UPSTAIRS } from "../../testing/cases.ts";

const BLEED = "travel shrine, talk hermit, choose bleed, choose bleed, proceed";

describe("resting", () => {
  testCases(
    {
      "restores in full the first time, and says so beforehand": {
        after: { room: { restPercent: 100 } },
        check: (run) => expect(run.play("rest").news).toEqual(["hp 90", "mana 90"]),
      },
      "then to 60%, at the forge as well, and lifts a passing curse": {
        play: ["rest", BLEED, "travel anvil, rest"],
        news: ["lift hexed", "hp 59"],
        after: { room: { restPercent: 60 }, hero: { mana: 100 } },
        refuses: { rest: "no_use" },
      },
      "in full again on the next floor": {
        play: ["rest", UPSTAIRS, "clear, travel hearth"],
        after: { room: { restPercent: 100 } },
      },
      "is not wasted on the fresh": { hero: { hp: 100, mana: 100 }, refuses: { rest: "no_use" } },
      "until dusk restores the lesser share, and keeps the full rest": {
        play: "rest dusk",
        after: { day: 1, time: "dusk", hero: { hp: 60 }, room: { restPercent: 100 } },
      },
      "from dawn until dawn takes a day": { play: "rest dawn", after: { day: 2, time: "dawn" } },
      "needs a rest or a forge": {
        play: "travel yard",
        refuses: { rest: "not_here", "rest dawn": "not_here" },
      },
    },
    { hero: { hp: 10, mana: 10 } },
  );
});
