import type { Level } from "../../rules/content.ts";
import type { View } from "../../rules/view.ts";
import { BOOK, levelsAhead, owns, sum } from "./knowledge.ts";
import { goldWorth, LIFE } from "./worth.ts";

/** The share of a board's specials that a careful player reveals. */
const FOUND = 0.65;

/** One level to come, as a shopper sees it. */
interface Forecast {
  level: Level;
  /** Lives that mines are expected to take. */
  blasts: number;
  /** Lives that challenge tiles are expected to take. */
  harm: number;
  specials: number;
  stopwatches: number;
  isLast: boolean;
  /** The worth of being paid this much gold on that level. */
  pay(gold: number): number;
}

type Estimate = (forecast: Forecast, view: View) => number;

/** What a tile gives on a level where it is found, and a relic on every level. They are rough guesses. */
const ESTIMATES: Record<string, Estimate> = {
  diamond: ({ pay }) => pay(5),
  "one-up": () => LIFE,
  "poker-chip": ({ blasts, harm }) => 0.25 * (blasts + harm) * LIFE,
  pickaxe: ({ blasts }) => 0.08 * blasts * LIFE,
  compass: ({ blasts, harm }) => 0.06 * (blasts + harm) * LIFE,
  scratchcard: ({ pay, specials }) => (pay(1) * specials * FOUND) / 2,
  "good-deal": () => 0.9 * LIFE,
  "remote-control": ({ blasts }) => 0.05 * blasts * LIFE,
  "advance-payment": ({ pay }) => 0.5 * pay(2),
  zirconium: ({ pay }) => pay(1),
  lantern: ({ blasts }) => 0.15 * blasts * LIFE,
  canary: ({ harm, stopwatches }) => 0.2 * (harm + stopwatches / 2) * LIFE,
  magnet: ({ pay }) => 0.8 * pay(2) + 0.12 * LIFE,
  helmet: ({ blasts, harm, stopwatches }) => Math.min(0.7, 0.4 * (blasts + harm + stopwatches / 2)) * LIFE,

  vexillologist: ({ pay }) => 0.3 * pay(3),
  pioneer: ({ blasts }) => 0.05 * blasts * LIFE,
  "tax-collector": ({ pay, level }, { bag }) => {
    const scratchcards = bag.filter((tile) => tile === "scratchcard").length;
    return (pay(1) - pay(0)) * (1 + FOUND * (level.ore * (1 + scratchcards) + bag.length / 3));
  },
  diffuser: ({ blasts, level }) => (4 / level.mines) * blasts * LIFE,
  mathematician: ({ blasts }) => 0.05 * blasts * LIFE,
  accountant: ({ level, specials, harm, stopwatches, pay }, view) => {
    const shopTiles = sum(view.bag, (tile) => (["one-up", "good-deal"].includes(tile) ? LIFE : LIFE / 6));
    const pool = FOUND * (shopTiles + level.ore * pay(2)) - (harm + stopwatches / 3) * LIFE;
    return (0.007 * level.size * level.size * pool) / specials;
  },
  minimalist: ({ pay }) => 0.1 * pay(6),
  lapidarist: ({ pay, blasts }) => blasts * pay(3),
  gambler: ({ blasts }) => 0.25 * blasts * LIFE,
  "personal-shopper": ({ isLast }) => (isLast ? 0 : 0.12 * LIFE),
  cheapskate: () => 0.85 * LIFE,
  cartographer: ({ pay }) => 0.25 * pay(5),
  couponer: ({ pay }) => 2 * (pay(1) - pay(0)),
  resurrector: ({ isLast }, { lives }) => (isLast ? 0 : Math.min(0.5, 1.2 / lives) * LIFE),
  "number-cruncher": ({ pay, level }) => 0.06 * level.mines * FOUND * pay(1),
  entrepreneur: ({ pay }) => FOUND * pay(2),
  researcher: ({ harm, stopwatches }) => 0.15 * (harm + stopwatches / 2) * LIFE,
  "debt-collector": ({ level, isLast }) =>
    isLast ? 0 : Math.min(0.7, 0.2 * (level.challenges["car-loan"] ?? 0)) * LIFE,
  bat: ({ blasts }) => 0.2 * blasts * LIFE,
  "sniffer-dog": ({ harm, stopwatches }) => 0.4 * (harm + stopwatches / 2) * LIFE,
  watchmaker: ({ stopwatches }) => Math.min(1, stopwatches) * 0.45 * LIFE,
  "packed-lunch": ({ isLast }) => (isLast ? 0 : 0.45 * LIFE),
};

/** Gold that cannot be spent is still better than none, so it breaks ties. */
const SURPLUS_GOLD = 0.01;

function forecastOf(view: View, level: Level, shopsAfter: number): Forecast {
  const copies = (tile: string): number => level.challenges[tile] ?? 0;
  const density = (level.mines + copies("clover")) / (level.size * level.size);
  const gold = shopsAfter > 0 ? Math.max(SURPLUS_GOLD, goldWorth(view.gold, shopsAfter)) : 0;
  return {
    level,
    blasts: Math.max(0.1, (density - 0.13) * 10) + 0.3 * copies("math-test"),
    harm: 0.5 * (copies("bad-deal") + 0.7 * copies("blood-pact") + 1.5 * copies("snake-venom")),
    specials: level.ore + view.bag.length + sum(Object.values(level.challenges), (count) => count),
    stopwatches: copies("stopwatch"),
    isLast: shopsAfter === 0,
    pay: (amount) => (amount + Number(owns(view, "tax-collector"))) * gold,
  };
}

/** What an item would be worth over the rest of the run, or undefined for one that the bot does not know. */
export function itemWorth(view: View, item: string): number | undefined {
  const estimate = ESTIMATES[item];
  if (!estimate) return undefined;
  const levels = levelsAhead(view);
  const total = sum(levels, (level, index) =>
    estimate(forecastOf(view, level, levels.length - 1 - index), view),
  );
  if (BOOK.relics.has(item)) return total;

  // Scouts find the same things as each other, so each copy adds less than the one before.
  const isScout = ["compass", "lantern", "canary", "magnet", "pickaxe", "remote-control"].includes(item);
  const overlap = isScout ? view.bag.filter((tile) => tile === item).length / 3 : 0;
  return (FOUND * total) / (1 + overlap);
}
