export const DAY_MS = 24 * 60 * 60 * 1000;
export const WEEK_MS = 7 * DAY_MS;

/** The UTC day of a time, as `2026-03-04`. */
export function dayOf(time: number | { getTime(): number }): string {
  // biome-ignore lint/style/noRestrictedGlobals: it is handed the time, and reads no clock
  return new Date(typeof time === "number" ? time : time.getTime()).toISOString().slice(0, 10);
}
