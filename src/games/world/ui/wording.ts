import { formatClock, formatTime } from "#client/format.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier, type Tier } from "#mapmaking/worldMap.ts";
import { endsOnConcession } from "#minefield/moveLog.ts";
import type { Board, TierRules, Week } from "#protocol/world.ts";
import { tierBelow } from "../rules/credits.ts";
import type { TileState } from "../rules/tiles.ts";

export function describeSize({ width, height, mineCount, logic }: TierRules): string {
  return `${width}×${height}, ${mineCount} mines${logic === "deep" ? ", deep logic" : ""}`;
}

export function describeTile(state: TileState, board: Board | undefined): string {
  if (state === "illuminated") return "Illuminated, not yet won";
  if (!board) return "Unplayed";
  if (board.status === "won") return `Lit in ${formatTime(board.elapsedMs)}`;
  if (board.status === "active") return `In progress, ${formatClock(board.elapsedMs)}`;
  return endsOnConcession(board.log) ? "Lost: try again" : "Lost: use a life, or try again";
}

/** The credits that a tile of this tier has earned, if any. */
export function describeCredits({ tiers }: Week, tier: Tier, count: number): string | null {
  const below = tierBelow(tier);
  return below && count > 0 ? `+${countOf(count, `${ofTier(tiers, below).name} credit`)}` : null;
}
