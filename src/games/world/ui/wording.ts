import { formatClock, formatTime } from "../../../client/format.ts";
import { countOf } from "../../../kernel/countOf.ts";
import { ofTier, type Tier } from "../../../mapmaking/worldMap.ts";
import { endsOnConcession } from "../../../minefield/moveLog.ts";
import type { Board, TierRules, Week, WorldSettings } from "../../../protocol/world.ts";
import { creditsFor } from "../rules/credits.ts";
import type { TileState } from "../rules/tiles.ts";

export function describeSize({ width, height, mineCount }: TierRules): string {
  return `${width}×${height}, ${mineCount} mines`;
}

export function describeTile(state: TileState, board: Board | undefined): string {
  if (state === "illuminated") return "Illuminated, not yet won";
  if (!board) return "Unplayed";
  if (board.status === "won") return `Lit in ${formatTime(board.elapsedMs)}`;
  if (board.status === "active") return `In progress, ${formatClock(board.elapsedMs)}`;
  return endsOnConcession(board.log) ? "Lost: try again" : "Lost: use a life, or try again";
}

/** What clearing a tile of this tier earns beside its points, if anything. */
export function describeCredits({ tiers }: Week, tier: Tier, settings: WorldSettings): string | null {
  const earned = creditsFor(tier, settings);
  return earned && `+${countOf(earned.count, `${ofTier(tiers, earned.tier).name} credit`)}`;
}
