// Times, counts, places and days, as every screen writes them.
import type { Place } from "#protocol/daily.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** A running clock: `0:07`, `12:40`, `1:02:03`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** A result, to the millisecond: `49.250 s`, `2:03.500`. */
export function formatTime(ms: number): string {
  const fraction = String(ms % 1000).padStart(3, "0");
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${fraction} s` : `${formatClock(ms)}.${fraction}`;
}

/** A wait, in its two largest units: `2 d 14 h`, `3 h 5 min`, `1 min`. */
export function formatWait(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en").replace("-", "−");
}

export function ordinal(rank: number): string {
  return formatCount(rank) + (SUFFIXES[ORDINALS.select(rank)] ?? "th");
}

/** `3rd of 1,204 · top 1%`. The lower half is not on top, and the first needs no percentage. */
export function formatPlace({ rank, of, topPercent }: Place): string {
  return `${ordinal(rank)} of ${formatCount(of)}${rank > 1 && topPercent <= 50 ? ` · top\u00a0${topPercent}%` : ""}`;
}

/** To the hundredth, as records are ranked. */
export function formatRecord(ms: number): string {
  return formatTime(ms).replace(/(\.\d\d)\d/, "$1");
}

/** The day, in UTC, of a date or a moment: `4 Mar 2026`. */
export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

/** In the player's own time zone. */
export function formatMoment(ms: number): string {
  return new Date(ms).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
