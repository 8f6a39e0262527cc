import { formatCount, formatDay, formatRecord, ordinal } from "#client/format.ts";
import type { OwnTime } from "#protocol/tiles.ts";

export interface Shared {
  day: string;
  tierName: string;
  elapsedMs: number;
  place: OwnTime["place"];
  streak: number;
  link: string;
}

/** One line, which says nothing of the board. A place is claimed only if others can see it. */
export function shareLine({ day, tierName, elapsedMs, place, streak, link }: Shared): string {
  const feats = [
    `${tierName} in ${formatRecord(elapsedMs)}`,
    place?.listed && `${ordinal(place.rank)} of ${formatCount(place.of)}`,
    streak > 1 && `${streak} days running`,
  ];
  return `Underfoot tile of the day, ${formatDay(day)}: ${feats.filter(Boolean).join(", ")}. ${link}`;
}
