import { cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { secondsPerTile } from "#minefield/pace.ts";
import { mapTiers, ofTier, type PerTier, TIERS, type WorldMap } from "../worldMap.ts";
import { cellsOf } from "./cells.ts";

/** The share of tiles that each tier should have, in percent. */
export const DEFAULT_TARGET: PerTier<number> = [35, 25, 18, 12, 7, 3];

export function countTiles(map: WorldMap): PerTier<number> {
  const counts = new Int32Array(1 + TIERS.length);
  for (const ink of cellsOf(map)) (counts[ink] as number)++;
  return mapTiers((tier) => counts[tier] ?? 0);
}

/** Each as a part of 1. A target is only proportions, so it need not add up to 100. */
export function sharesOf(amounts: Readonly<PerTier<number>>): PerTier<number> {
  return mapTiers((tier) => ofTier(amounts, tier) / (sum(amounts) || 1));
}

/** The share of tiles that would have to change tier to meet the target. */
export function distanceFrom(target: PerTier<number>, counts: PerTier<number>): number {
  const [wanted, shares] = [sharesOf(target), sharesOf(counts)];
  return sum(TIERS.map((tier) => Math.abs(ofTier(shares, tier) - ofTier(wanted, tier)))) / 2;
}

/** Divides a whole number in proportion. What rounding leaves over goes to those that it cost most. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const exact = weights.map((weight) => (total * weight) / (sum(weights) || 1));
  const parts = exact.map(Math.floor);
  while (sum(parts) < total) {
    const index = cheapest([...parts.keys()], (at) => (parts[at] ?? 0) - (exact[at] ?? 0));
    (parts[index] as number)++;
  }
  return parts;
}

export function totalsOf(
  counts: PerTier<number>,
  rules: PerTier<{ points: number }>,
): { tiles: number; points: number } {
  const points = sum(TIERS.map((tier) => ofTier(counts, tier) * ofTier(rules, tier).points));
  return { tiles: sum(counts), points };
}

/** How long it takes to win every tile, at one of `PACES`. */
export function hoursToLight(
  counts: PerTier<number>,
  rules: PerTier<{ mineCount: number }>,
  pace: number,
): number {
  return sum(TIERS.map((tier) => ofTier(counts, tier) * secondsPerTile(ofTier(rules, tier), pace))) / 3600;
}
