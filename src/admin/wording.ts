import { datesOf } from "#community/parts/wording.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { weekAround } from "#games/world/rules/calendar.ts";
import { countOf } from "#kernel/words.ts";
import { totalsOf } from "#mapmaking/editing/distribution.ts";
import type { MapSummary } from "#protocol/library.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** `9 Mar 2026, 14:05 UTC`. */
export function momentOf(iso: string): string {
  return `${MOMENT.format(Date.parse(iso))} UTC`;
}

/** `9 Mar`, in UTC. */
export function shortDay(iso: string): string {
  return DAY.format(Date.parse(iso));
}

/** `9 – 15 Mar`. */
export function shortWeek(monday: string): string {
  const { start, end } = weekAround(Date.parse(monday));
  // Across New Year, a range would spell out both years.
  const isOneYear = new Date(start).getUTCFullYear() === new Date(end - 1).getUTCFullYear();
  return isOneYear ? DAY.formatRange(start, end - 1) : `${DAY.format(start)} – ${DAY.format(end - 1)}`;
}

/** The same, with its year. */
export function datesOfWeek(monday: string): string {
  return datesOf({ startsAt: monday, endsAt: new Date(weekAround(Date.parse(monday)).end).toISOString() });
}

/** `131 tiles · 644 points`. */
export function worthOf(map: MapSummary): string {
  const { tiles, points } = totalsOf(map.tiles, STANDARD_TIERS);
  return `${countOf(tiles, "tile")} · ${countOf(points, "point")}`;
}

/** The username, which no two share. A guest has only an id. */
export function nameOf({ id, username }: { id: string; username: string | null }): string {
  return username ?? `Guest ${id.slice(0, 8)}`;
}
