import type { TimeOfDay } from "../content/vocabulary.ts";

/** An hour of play is a day. The first one begins at dawn. */
export const GAME_DAY_MS = 3_600_000;
const GAME_HOUR_MS = GAME_DAY_MS / 24;
/** In hours after dawn. */
const STARTS: Record<TimeOfDay, number> = { dawn: 0, day: 3, dusk: 12, night: 15 };

export function gameDayOf(clockMs: number): number {
  return 1 + Math.floor(clockMs / GAME_DAY_MS);
}

export function timeOf(clockMs: number): TimeOfDay {
  const hour = (clockMs % GAME_DAY_MS) / GAME_HOUR_MS;
  return (["night", "dusk", "day"] as const).find((time) => hour >= STARTS[time]) ?? "dawn";
}

/** The clock at the next start of a time of day. */
export function clockAtNext(clockMs: number, time: TimeOfDay): number {
  const today = clockMs - (clockMs % GAME_DAY_MS) + STARTS[time] * GAME_HOUR_MS;
  return today > clockMs ? today : today + GAME_DAY_MS;
}
