import type { Ruleset } from "../rules/content.ts";
import { RELICS } from "./relics.ts";
import { SHOP_TILES } from "./shopTiles.ts";

const EVERY_LEVEL = { size: 16, ore: 2, reward: 3 };

/** These numbers are the game as it was first set down, and are not for tuning. */
export const CLASSIC: Ruleset = {
  id: "classic",
  name: "Classic",
  text: "Three dense boards, little gold, and no hint of where the exit is.",
  levels: [
    { ...EVERY_LEVEL, mines: 50, challenges: {} },
    { ...EVERY_LEVEL, mines: 50, challenges: { "auto-grat": 5, stopwatch: 1 } },
    { ...EVERY_LEVEL, mines: 60, challenges: { stopwatch: 3, "bad-deal": 3, "auto-grat": 1 } },
  ],
  stock: [{ from: SHOP_TILES.map(({ id }) => id) }],
  relics: RELICS.map(({ id }) => id),
};
