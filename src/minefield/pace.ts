// How long boards take. The constants are assumptions, and a player's own pace is measured against them.
import { clamp, median } from "#kernel/numbers.ts";

/** A pace multiplies the time that a steady player takes, so a lower one is faster. */
export const PACES = { casual: 1.6, steady: 1, strong: 0.4 } as const;

/** How many of a player's latest wins their pace is read from. */
export const PACE_WINS = 20;

const STEADY_SECONDS_PER_MINE = 3;
/** Lost boards add a quarter to the time that is spent on won ones. */
const WITH_LOSSES = 1.25;
const SECONDS_BETWEEN_BOARDS = 8;
const FASTEST_PACE = 0.1;
const SLOWEST_PACE = 5;

interface Mined {
  mineCount: number;
}

/** What the clock shows at the end of a usual win. */
export function secondsToWin({ mineCount }: Mined, pace: number): number {
  return mineCount * STEADY_SECONDS_PER_MINE * pace;
}

/** All the time that one win takes out of a sitting, with the boards that are lost and the way to the next. */
export function secondsPerTile(board: Mined, pace: number): number {
  return secondsToWin(board, pace) * WITH_LOSSES + SECONDS_BETWEEN_BOARDS;
}

/** A player's usual pace, or null without a win. It is the median, so one board left running changes little. */
export function paceOf(wins: readonly (Mined & { elapsedMs: number })[]): number | null {
  const pace = median(wins.map((win) => win.elapsedMs / 1000 / secondsToWin(win, 1)));
  return pace === null ? null : clamp(pace, FASTEST_PACE, SLOWEST_PACE);
}
