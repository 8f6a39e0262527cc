import { DAY_MS, WEEK_MS } from "#kernel/days.ts";

/** The Unix epoch was a Thursday, so the first Monday came four days later. */
const FIRST_MONDAY_MS = 4 * DAY_MS;

/** How long after rotation has closed its week a board may still be saved. */
export const LATE_SAVE_MS = WEEK_MS;

/** The week, from one Monday 00:00 UTC to the next, that holds a moment. All are epoch milliseconds. */
export function weekAround(moment: number): { start: number; end: number } {
  const start = Math.floor((moment - FIRST_MONDAY_MS) / WEEK_MS) * WEEK_MS + FIRST_MONDAY_MS;
  return { start, end: start + WEEK_MS };
}
