import { formatWait } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { countOf, isolated } from "#kernel/words.ts";
import { countTiles, hoursToLight, totalsOf } from "#mapmaking/editing/distribution.ts";
import { mapSize, ofTier, type PerTier, type Tier, type WorldMap } from "#mapmaking/worldMap.ts";
import { PACES } from "#minefield/pace.ts";
import type { SavedDraft } from "./draft/stores.ts";

export function tierName(tier: Tier | null): string {
  return tier === null ? "background" : ofTier(STANDARD_TIERS, tier).name;
}

export function describeGrid(map: WorldMap): string {
  const { width, height } = mapSize(map);
  return `${width}×${height}`;
}

export function percent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
}

/** `40 min`, `2.5 h`, `12 h`. */
export function timeToLight(counts: PerTier<number>, pace: keyof typeof PACES): string {
  const hours = hoursToLight(counts, STANDARD_TIERS, PACES[pace]);
  const minutes = Math.ceil(60 * hours);
  return minutes < 60 ? `${minutes}\u00a0min` : `${hours.toFixed(hours < 9.95 ? 1 : 0)}\u00a0h`;
}

export function describeTotals(map: WorldMap): { tiles: string; points: string; time: string } {
  const counts = countTiles(map);
  const { tiles, points } = totalsOf(counts, STANDARD_TIERS);
  return {
    tiles: countOf(tiles, "tile"),
    points: countOf(points, "point"),
    time: `about ${timeToLight(counts, "steady")}`,
  };
}

export function quoted(name: string): string {
  return `“${isolated(name)}”`;
}

export function describeDraft({ map, changedAt }: SavedDraft): string {
  const age = changedAt === undefined ? "" : ` · changed ${formatWait(Date.now() - changedAt)} ago`;
  return describeGrid(map) + age;
}
