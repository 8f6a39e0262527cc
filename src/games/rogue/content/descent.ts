import type { Ruleset } from "../rules/content.ts";
import type { Setup } from "../rules/state.ts";
import { DESCENT_RELICS } from "./descentItems.ts";
import { RELICS } from "./relics.ts";

/** After any change here, measure again as docs/balance.md says. */
export const DESCENT: Ruleset = {
  id: "descent",
  name: "Descent",
  text: "Ten levels down. A draught gives the exit away, so you choose when to stop digging.",
  // biome-ignore format: a row to a level
  levels: [
    { name: "The Topsoil", motto: "Soft ground. Take all that you can find.", size: 8, mines: 9, ore: 4, reward: 3, challenges: {} },
    { name: "The Toll Road", motto: "Go while your purse is full.", size: 9, mines: 14, ore: 5, reward: 4, challenges: { "auto-grat": 3 } },
    { name: "The Clockworks", motto: "Find what is ticking, or pay at the door.", size: 10, mines: 20, ore: 7, reward: 5, challenges: { stopwatch: 2, "auto-grat": 2 } },
    { name: "The Clover Beds", motto: "Not every mine is a mine, and not every hole is gold.", size: 11, mines: 23, ore: 9, reward: 7, challenges: { clover: 4, "bad-deal": 1 } },
    { name: "The Pawnshop", motto: "Find the bailiffs, or find the gold to pay them.", size: 12, mines: 33, ore: 12, reward: 9, challenges: { bailiff: 5, "car-loan": 3, "snake-oil": 1 } },
    { name: "The Red Chapel", motto: "It takes only what you can spare. Spend it on the clocks.", size: 13, mines: 39, ore: 13, reward: 11, challenges: { "blood-pact": 6, stopwatch: 6 } },
    { name: "The Schoolroom", motto: "Nothing keeps you here. Flag what you can before the test begins.", size: 14, mines: 46, ore: 16, reward: 13, challenges: { "math-test": 4 } },
    { name: "The Devil's Market", motto: "The way out is for sale, and everyone wants your purse.", size: 14, mines: 46, ore: 20, reward: 16, challenges: { bailiff: 10, "car-loan": 2, "auto-grat": 2, "blood-pact": 4, "bad-deal": 1 } },
    { name: "The Snake Pit", motto: "Once bitten, every step costs. Find the clocks and run.", size: 15, mines: 52, ore: 20, reward: 18, challenges: { "snake-venom": 3, "snake-oil": 2, stopwatch: 6 } },
    { name: "The Bedrock", motto: "Stop enough clocks to live through the rest.", size: 16, mines: 59, ore: 20, reward: 20, challenges: { stopwatch: 5, bailiff: 3, "blood-pact": 5, "snake-venom": 1, "math-test": 1 } },
  ],
  // Every run has one way to buy lives, and no tile is in every run.
  stock: [
    { from: ["good-deal", "one-up"], pick: 1 },
    { from: ["helmet", "poker-chip"], pick: 1 },
    { from: ["diamond", "scratchcard", "advance-payment", "zirconium"], pick: 3 },
    { from: ["pickaxe", "compass", "remote-control", "lantern", "canary", "magnet"], pick: 3 },
  ],
  relics: [...RELICS, ...DESCENT_RELICS].map(({ id }) => id),
  copyLimits: {
    "good-deal": 1,
    "one-up": 1,
    helmet: 1,
    "poker-chip": 1,
    compass: 2,
    lantern: 2,
    canary: 2,
    magnet: 2,
    pickaxe: 2,
    "remote-control": 2,
    "advance-payment": 2,
  },
  // Cheaper rerolls would put the best relics in nearly every win.
  rerollPrice: 8,
  specialsShowNumbers: true,
  draught: true,
  previewsNextLevel: true,
  dropsUselessOffers: true,
};

export const DAILY_SETUP: Setup = { ruleset: DESCENT.id };
