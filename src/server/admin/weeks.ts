import { desc } from "drizzle-orm";
import type { Schedule, StartedWeek } from "../../protocol/admin.ts";
import type { Week } from "../../protocol/world.ts";
import type { Context } from "../context.ts";
import { onlyRow } from "../db/rows.ts";
import { weeks } from "../db/schema/world.ts";
import { thumbnailOf } from "../world/mapSummary.ts";
import { rotate, type WeekRow } from "../world/rotation.ts";
import { forecast, scheduleMap, unscheduleMap } from "../world/schedule.ts";
import { currentWeek, toWeek } from "../world/weeks.ts";
import type { Acting } from "./log.ts";
import { holdLibrary } from "./maps.ts";

const ENDED_WEEKS_SHOWN = 12;

export async function readSchedule(context: Context): Promise<Schedule> {
  // A new server may not have started its first week.
  await currentWeek(context);
  const started = await context.db
    .select()
    .from(weeks)
    .orderBy(desc(weeks.number))
    .limit(ENDED_WEEKS_SHOWN + 1);
  return {
    now: context.now().toISOString(),
    running: toStartedWeek(onlyRow(started.slice(0, 1))),
    ended: started.slice(1).map(toStartedWeek),
    coming: await forecast(context),
  };
}

export async function book(acting: Acting, monday: string, mapId: string): Promise<void> {
  await holdLibrary(acting.db);
  const { map } = await scheduleMap(acting, monday, mapId);
  await acting.log({ kind: "schedule", name: map.name, monday });
}

export async function unbook(acting: Acting, monday: string): Promise<void> {
  await holdLibrary(acting.db);
  const booked = await unscheduleMap(acting, monday);
  if (booked) await acting.log({ kind: "unschedule", name: booked.map.name, monday });
}

export async function endWeekEarly(
  acting: Acting,
  wish: { weekId: string; mapId?: string },
): Promise<{ week: Week; rotated: boolean }> {
  const { week, rotated } = await rotate(acting, wish);
  if (rotated) await acting.log({ kind: "start-week", name: week.map.name, week: week.number });
  return { week: toWeek(week), rotated };
}

function toStartedWeek(row: WeekRow): StartedWeek {
  const { id, number, startsAt, endsAt, map } = toWeek(row);
  return { id, number, startsAt, endsAt, mapId: row.mapId, name: map.name, thumbnail: thumbnailOf(map) };
}
