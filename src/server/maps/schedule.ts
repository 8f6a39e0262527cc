import { and, eq } from "drizzle-orm";
import { weekAround } from "#games/world/rules/calendar.ts";
import { dayOf } from "#kernel/days.ts";
import { type ComingWeek, SCHEDULE_WEEKS } from "#protocol/schedule.ts";
import type { Context } from "../context.ts";
import { schedule } from "../db/schema/library.ts";
import { ApiError } from "../http/errors.ts";
import { type MapRow, mapById, pickFrom, waitingLine } from "./library.ts";

/** Books a map for the week that starts on a coming Monday, written like 2026-03-09, in place of any other. */
export async function scheduleMap(context: Context, day: string, mapId: string): Promise<MapRow> {
  const monday = comingMonday(day, context.now());
  const booked = await mapById(context.db, mapId);
  await context.db
    .insert(schedule)
    .values({ monday, mapId })
    .onConflictDoUpdate({ target: schedule.monday, set: { mapId } });
  return booked;
}

/** The map that is booked for a coming Monday, if one is. */
export async function bookedMap({ db, now }: Context, day: string): Promise<MapRow | undefined> {
  const [booking] = await db
    .select()
    .from(schedule)
    .where(eq(schedule.monday, comingMonday(day, now())));
  return booking && mapById(db, booking.mapId);
}

/** Answers whether that map had that coming week. */
export async function unscheduleMap({ db, now }: Context, day: string, mapId: string): Promise<boolean> {
  const monday = new Date(day);
  const booking = and(eq(schedule.monday, monday), eq(schedule.mapId, mapId));
  return monday > now() && (await db.delete(schedule).where(booking).returning()).length > 0;
}

/** The map that rotation will give each week that can be booked, if nothing changes. */
export async function forecast({ db, now }: Context): Promise<ComingWeek[]> {
  const bookings = await db.select().from(schedule);
  let line = await waitingLine(db);
  return bookableMondays(now()).map((monday) => {
    const booking = bookings.find((each) => each.monday.getTime() === monday.getTime());
    const later = bookings.filter((each) => each.monday > monday);
    const mapId = booking?.mapId ?? pickFrom(line, later);
    line = [...line.filter((id) => id !== mapId), mapId];
    return { monday: dayOf(monday), mapId, booked: booking !== undefined };
  });
}

function bookableMondays(now: Date): Date[] {
  const { start, end } = weekAround(now.getTime());
  return Array.from({ length: SCHEDULE_WEEKS }, (_, ahead) => new Date(end + ahead * (end - start)));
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
  if (bookableMondays(now).every((bookable) => bookable < monday)) {
    throw new ApiError("bad_request", `A map can be booked at most ${SCHEDULE_WEEKS} weeks ahead.`);
  }
  return monday;
}
