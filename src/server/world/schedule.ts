import { eq } from "drizzle-orm";
import { weekAround } from "../../games/world/rules/calendar.ts";
import type { Context } from "../context.ts";
import { schedule } from "../db/schema/library.ts";
import { ApiError } from "../http/errors.ts";
import { mapById } from "./library.ts";

/** Books a map for the week that starts on a coming Monday, written like 2026-03-09, in place of any other. */
export async function scheduleMap(context: Context, day: string, mapId: string): Promise<void> {
  const monday = comingMonday(day, context.now());
  await mapById(context.db, mapId);
  await context.db
    .insert(schedule)
    .values({ monday, mapId })
    .onConflictDoUpdate({ target: schedule.monday, set: { mapId } });
}

export async function unscheduleMap(context: Context, day: string): Promise<void> {
  await context.db.delete(schedule).where(eq(schedule.monday, comingMonday(day, context.now())));
}

function comingMonday(day: string, now: Date): Date {
  const monday = new Date(`${day}T00:00:00Z`);
  // Reading it back catches a day such as 30 February, which Date would move into March.
  if (monday.toJSON()?.slice(0, 10) !== day) {
    throw new ApiError("bad_request", `"${day}" is not a date. Write one like 2026-03-09.`);
  }
  if (weekAround(monday.getTime()).start !== monday.getTime()) {
    throw new ApiError("bad_request", `A week starts on a Monday, and ${day} is not one.`);
  }
  if (monday <= now) throw new ApiError("bad_request", `The week of ${day} has already started.`);
  return monday;
}
