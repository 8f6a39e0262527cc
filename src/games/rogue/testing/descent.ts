import { DESCENT } from "../content/descent.ts";
import type { Ruleset } from "../rules/content.ts";
import type { Position } from "./scenario.ts";

/** With one toll everywhere, so that tuning the levels changes no scenario. */
const ruleset: Ruleset = {
  ...DESCENT,
  stages: DESCENT.stages.map((stage) => stage.map((level) => ({ ...level, toll: 100 }))),
};

/** The defaults for a drawn board of Descent. */
export const IN_DESCENT: Partial<Position> = {
  ruleset,
  oil: 10,
  key: {
    G: "auto-grat",
    B: "bad-deal",
    C: "clover",
    S: "stopwatch",
    Z: "zirconium",
    F: "fools-gold",
    $: "gilded-mine",
  },
};

/** On a drawn board the standing rules would show the exit at once, and add that to every log. */
export const IN_STILL_AIR: Partial<Position> = {
  ...IN_DESCENT,
  ruleset: { ...ruleset, draught: undefined, standingRules: [] },
};

/** For matching a view. */
export const oilLeft = (left) => ({ expedition: { oil: { left } } });
