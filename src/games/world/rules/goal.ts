// A player's own goal: as many tiles as fit one sitting at their pace. Any win counts, for the time that it is worth.
import { sum } from "#kernel/numbers.ts";
import { ofTier, type PerTier, TIERS, type Tier } from "#mapmaking/worldMap.ts";
import { PACES, secondsPerTile } from "#minefield/pace.ts";
import type { TierRules } from "#protocol/world.ts";
import { nextTier, nextTile, type Outlook } from "./nextTile.ts";
import { allTiles, countLit, type StateOf } from "./tiles.ts";

export const SITTING_MINUTES = [10, 20, 40, 60] as const;
/** The tier that is first offered is the hardest of which this many fit. */
const FEWEST_TILES = 6;
const LONGEST_ROUTE = 12;
/** Each step of a route looks over the whole map, so a huge one gets fewer steps. */
const MOST_TILES_LOOKED_AT = 20_000;

export interface Goal {
  minutes: number;
  /** Null for a player who has yet to win. */
  pace: number | null;
  /** The tier of each win so far. */
  won: readonly Tier[];
}

/** How many more tiles of a tier reach the goal. It is at least one, since only a win can reach it. */
export function tilesToGo({ minutes, pace, won }: Goal, tiers: PerTier<TierRules>, tier: Tier): number {
  const worth = (each: Tier): number => secondsPerTile(ofTier(tiers, each), pace ?? PACES.casual);
  return Math.max(1, Math.round((minutes * 60 - sum(won.map(worth))) / worth(tier)));
}

/** A newcomer starts with the easiest. */
export function tierForPace(pace: number | null, tiers: PerTier<TierRules>): Tier {
  const shortest = { minutes: SITTING_MINUTES[0], pace, won: [] };
  return TIERS.findLast((tier) => pace !== null && tilesToGo(shortest, tiers, tier) >= FEWEST_TILES) ?? 1;
}

export interface Way {
  toGo: number;
  /** The first of those tiles. */
  route: number[];
}

/**
 * Where "next tile" would lead until the goal is reached, if the player won each tile and had the map to themselves.
 * Going round the others would redraw it whenever one of them moved.
 */
export function wayToGoal(
  goal: Goal,
  tiers: PerTier<TierRules>,
  outlook: Outlook,
  from: { tier: Tier; last: number | undefined },
): Way {
  const { lit, total } = countLit(allTiles(outlook.map), outlook.stateOf);
  const steps = Math.min(LONGEST_ROUTE, Math.floor(MOST_TILES_LOOKED_AT / total));
  const route: number[] = [];
  const won = [...goal.won];
  const stateOf: StateOf = (tile) => (route.includes(tile) ? "won" : outlook.stateOf(tile));
  const ahead = { ...outlook, stateOf, occupied: [] };

  for (let tier: Tier | null = from.tier; tier !== null; tier = nextTier(ahead, tier)) {
    const toGo = tilesToGo({ ...goal, won }, tiers, tier);
    const tile = route.length < steps ? nextTile(ahead, tier, route.at(-1) ?? from.last) : null;
    if (tile === null) return { route, toGo: Math.min(total - lit, route.length + toGo) };
    route.push(tile);
    won.push(tier);
    if (toGo === 1) break;
  }
  return { route, toGo: route.length };
}
