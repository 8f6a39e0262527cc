import type { WeekOutline } from "../../protocol/social.ts";
import type { weeks } from "../db/schema/world.ts";

export function outlineOf({
  number,
  startsAt,
  endsAt,
  closedAt,
  map,
}: typeof weeks.$inferSelect): WeekOutline {
  return {
    number,
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
    ended: closedAt !== null,
    map,
  };
}
