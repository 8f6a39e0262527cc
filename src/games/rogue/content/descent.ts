import type { Ruleset } from "../rules/content.ts";
import { DESCENT_RELICS } from "./descentItems.ts";
import { RELICS } from "./relics.ts";

export const DESCENT: Ruleset = {
  id: "descent",
  name: "Descent",
  text: "Ten levels down. A draught gives the exit away, so you choose when to stop digging.",
  // biome-ignore format: a row to a level
  levels: [
    { name: "The Topsoil", motto: "Soft ground. Take all that you can find.", size: 8, mines: 8, ore: 4, reward: 3, challenges: {} },
    { name: "The Toll Road", motto: "Someone wants a share.", size: 9, mines: 11, ore: 5, reward: 4, challenges: { "auto-grat": 2 } },
    { name: "The Clockworks", motto: "Something is ticking.", size: 10, mines: 15, ore: 5, reward: 4, challenges: { stopwatch: 1, "auto-grat": 2 } },
    { name: "The Clover Beds", motto: "Not every mine is a mine.", size: 11, mines: 18, ore: 6, reward: 5, challenges: { clover: 3, "bad-deal": 1 } },
    { name: "The Pawnshop", motto: "Everything here is on credit.", size: 12, mines: 23, ore: 6, reward: 5, challenges: { "car-loan": 3, "snake-oil": 1, "bad-deal": 1 } },
    { name: "The Red Chapel", motto: "It only wants what you can spare.", size: 12, mines: 25, ore: 7, reward: 6, challenges: { "blood-pact": 3, stopwatch: 1 } },
    { name: "The Schoolroom", motto: "Remember your numbers.", size: 13, mines: 28, ore: 7, reward: 6, challenges: { "math-test": 1, "auto-grat": 2, clover: 2 } },
    { name: "The Snake Pit", motto: "Once bitten, run.", size: 14, mines: 34, ore: 8, reward: 7, challenges: { "snake-venom": 1, "snake-oil": 2 } },
    { name: "The Counting House", motto: "Every debt comes due.", size: 15, mines: 42, ore: 9, reward: 8, challenges: { "car-loan": 2, "bad-deal": 2, stopwatch: 1 } },
    { name: "The Bedrock", motto: "One more door.", size: 16, mines: 52, ore: 9, reward: 10, challenges: { stopwatch: 2, "bad-deal": 2, "blood-pact": 2, clover: 2 } },
  ],
  stock: [
    { from: ["good-deal", "one-up", "helmet"], pick: 2 },
    { from: ["diamond", "scratchcard", "advance-payment", "zirconium", "magnet"], pick: 3 },
    { from: ["poker-chip", "pickaxe", "compass", "remote-control", "lantern", "canary"], pick: 4 },
  ],
  relics: [...RELICS, ...DESCENT_RELICS].map(({ id }) => id),
  copyLimits: { "good-deal": 1, "one-up": 1, helmet: 1, "poker-chip": 1 },
  rerollPrice: 2,
  specialsShowNumbers: true,
  draught: true,
  previewsNextLevel: true,
  dropsUselessOffers: true,
};
