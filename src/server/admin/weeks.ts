import { isDeepStrictEqual } from "node:util";
import { desc, eq } from "drizzle-orm";
import type { Booking, EarlyEnd, EarlyRotation, Schedule, StartedWeek } from "#protocol/schedule.ts";
import type { Context } from "../context.ts";
import { onlyRow } from "../db/rows.ts";
import { type WeekRow, weeks } from "../db/schema/weeks.ts";
import { ApiError } from "../http/errors.ts";
import { findMap, type MapRow } from "../maps/library.ts";
import { thumbnailOf } from "../maps/mapSummary.ts";
import { bookedMap, forecast, scheduleMap, unscheduleMap } from "../maps/schedule.ts";
import { rotate } from "../weeks/rotation.ts";
import { currentWeek, toWeek } from "../weeks/weeks.ts";
import type { Acting } from "./log.ts";
import { holdLibrary } from "./maps.ts";

const ENDED_WEEKS_SHOWN = 12;

export async function readSchedule(context: Context): Promise<Schedule> {
  // A new server may not have started its first week.
  await currentWeek(context);
  const started = await context.db
    .select()
    .from(weeks)
    .where(eq(weeks.withdrawn, false))
    .orderBy(desc(weeks.number))
    .limit(ENDED_WEEKS_SHOWN + 1);
  const running = onlyRow(started.slice(0, 1));
  const inLibrary = running.mapId ? await findMap(context.db, running.mapId) : undefined;
  const editedSince = inLibrary !== undefined && !isDeepStrictEqual(inLibrary.map, running.map);
  return {
    now: context.now().toISOString(),
    running: { ...toStartedWeek(running), editedSince },
    ended: started.slice(1).map(toStartedWeek),
    coming: await forecast(context),
  };
}

export async function book(acting: Acting, monday: string, booking: Booking): Promise<void> {
  await holdLibrary(acting.db);
  const before = await bookedMap(acting, monday);
  const { map, id } = await scheduleMap(acting, monday, booking.mapId);
  const isNew = before?.id !== id;
  if (before && isNew) refuseUnseen(before, booking.replaces);
  const insteadOf = booking.insteadOf === monday ? undefined : await giveUp(acting, id, booking.insteadOf);
  const over = isNew ? before?.map.name : undefined;
  if (isNew || insteadOf) await acting.log({ kind: "schedule", name: map.name, monday, insteadOf, over });
}

export async function unbook(acting: Acting, monday: string, seenMapId: string | undefined): Promise<void> {
  await holdLibrary(acting.db);
  const booked = await bookedMap(acting, monday);
  if (!booked) return;
  refuseUnseen(booked, seenMapId);
  await unscheduleMap(acting, monday, booked.id);
  await acting.log({ kind: "unschedule", name: booked.map.name, monday });
}

export async function endWeekEarly(acting: Acting, wish: EarlyEnd): Promise<EarlyRotation> {
  const { week, rotated } = await rotate(acting, wish);
  if (rotated && week.mapId) {
    const insteadOf = await giveUp(acting, week.mapId, wish.insteadOf);
    await acting.log({ kind: "start-week", name: week.map.name, week: week.number, insteadOf });
  }
  return { week: toWeek(week), mapId: week.mapId, rotated };
}

/** Answers the Monday if the map was still booked for it. */
async function giveUp(acting: Acting, mapId: string, monday?: string): Promise<string | undefined> {
  return monday && (await unscheduleMap(acting, monday, mapId)) ? monday : undefined;
}

function refuseUnseen({ id, map }: MapRow, seenMapId: string | null = id): void {
  if (seenMapId?.toLowerCase() === id) return;
  throw new ApiError("booking_changed", `That week has been given to "${map.name}" since you looked.`);
}

function toStartedWeek(row: WeekRow): StartedWeek {
  const { id, number, startsAt, endsAt, map } = toWeek(row);
  return { id, number, startsAt, endsAt, mapId: row.mapId, name: map.name, thumbnail: thumbnailOf(map) };
}
