import { formatClock, formatTime } from "../../../client/format.ts";
import type { Board, TierRules } from "../../../protocol/world.ts";

export function describeSize({ width, height, mineCount }: TierRules): string {
  return `${width}×${height}, ${mineCount} mines`;
}

export function describeDensity({ width, height, mineCount }: TierRules): string {
  return `${((100 * mineCount) / (width * height)).toFixed(1)}%`;
}

export function describeBoard(board: Board | undefined): string {
  if (!board) return "Unplayed";
  if (board.status === "won") return `Lit in ${formatTime(board.elapsedMs)}`;
  return board.status === "lost" ? "Lost: try again" : `In progress, ${formatClock(board.elapsedMs)}`;
}
