import { describe } from "vitest";
import { testCases } from "../../testing/cases.ts";
import { ATTACK, CLEAVE, rule, spell } from "../../testing/fights.ts";

describe("a preset", () => {
  const CHANGED = [
    "savePreset <b>",
    { type: "setLoadout", loadout: { active: ["spell-1"], reserve: [], skills: ["cleave"] } },
    { type: "setTactics", tactics: [rule(ATTACK)] },
  ];
  testCases(
    {
      "brings back rules and loadout at a rest": {
        play: [...CHANGED, "loadPreset <b>"],
        after: {
          hero: { loadout: { active: ["starter"] }, tactics: [{ action: spell(0) }, { action: CLEAVE }] },
        },
      },
      "brings back only its rules on the road": {
        play: [...CHANGED, "travel shrine, loadPreset <b>"],
        after: { hero: { loadout: { active: ["spell-1"] }, tactics: { length: 2 } } },
      },
      "can be deleted": {
        play: [...CHANGED, "deletePreset <b>"],
        refuses: { "loadPreset <b>": "no_preset", "deletePreset <b>": "no_preset" },
      },
      "needs a name and a place, and can replace its namesake": {
        play: [..."12345678"].map((name) => `savePreset ${name}`),
        refuses: { "savePreset 9": "too_many", "savePreset 8": undefined, "savePreset ": "bad_name" },
      },
    },
    { spells: ["ember+bolt"] },
  );
});
