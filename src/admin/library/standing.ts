import { formatDay } from "#client/format.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import type { BadgeTone } from "../parts/Badge.tsx";
import { bookingsOf, type Plan } from "../plan.ts";
import { shortDay } from "../wording.ts";

/** When a map is played next, or else when it last was. */
export function standingOf(plan: Plan, map: LibraryEntry): { text: string; tone?: BadgeTone; tip: string } {
  if (plan.running.mapId === map.id && plan.running.editedSince)
    return {
      text: "Running, edits not live",
      tone: "accent",
      tip: "This week is playing the map as it was when the week began. The changes since are for later weeks.",
    };
  if (plan.running.mapId === map.id)
    return { text: "Running", tone: "good", tip: "Everyone is playing it this week." };
  const [booking] = bookingsOf(plan, map.id);
  if (booking)
    return {
      text: `Scheduled ${shortDay(booking.monday)}`,
      tone: "accent",
      tip: "It starts on that Monday, at 00:00 UTC.",
    };
  return {
    text: map.lastUsedAt ? `Played ${formatDay(map.lastUsedAt)}` : "Never played",
    tip: "A week with no map scheduled takes the one that has waited longest.",
  };
}
