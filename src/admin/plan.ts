import { useMemo } from "react";
import { useAnswer } from "#client/api/queries.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { BOOK_WEEK, END_WEEK_EARLY, GET_SCHEDULE, LIST_MAPS, UNBOOK_WEEK } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { Booking, Schedule } from "#protocol/schedule.ts";
import type { Answer } from "./parts/Loaded.tsx";
import { change } from "./requests.ts";

export interface PlannedWeek {
  monday: string;
  booked: boolean;
  map: LibraryEntry;
}

/** The library and the schedule, put together. */
export interface Plan extends Omit<Schedule, "coming"> {
  maps: LibraryEntry[];
  coming: PlannedWeek[];
}

export function usePlan(): Answer<Plan> {
  const library = useAnswer(requestTo(LIST_MAPS));
  const schedule = useAnswer(requestTo(GET_SCHEDULE));
  const data = useMemo(
    () => library.data && schedule.data && planOf(schedule.data, library.data.maps),
    [library.data, schedule.data],
  );
  return {
    data,
    error: library.error ?? schedule.error,
    refetch: () => Promise.all([library.refetch(), schedule.refetch()]),
  };
}

function planOf(schedule: Schedule, maps: LibraryEntry[]): Plan {
  const byId = new Map(maps.map((map) => [map.id, map]));
  const coming = schedule.coming.flatMap(({ mapId, ...week }) => {
    // The two answers come one after the other, so for a moment one may know a map that the other does not.
    const map = byId.get(mapId);
    return map ? [{ ...week, map }] : [];
  });
  return { ...schedule, maps, coming };
}

/** Each of these two names the booking that the admin saw, so that it cannot undo one that they have not. */
export async function book({ coming }: Plan, monday: string, booking: Booking): Promise<void> {
  const seen = coming.find((week) => week.booked && week.monday === monday);
  const body = { ...booking, replaces: seen?.map.id ?? null };
  await change(requestTo(BOOK_WEEK, { params: { monday }, body }));
}

export async function unbook(monday: string, mapId: string): Promise<void> {
  await change(requestTo(UNBOOK_WEEK, { params: { monday }, query: { mapId } }));
}

/** Answers whether the map is running now. It is not if that week had already given way to another map. */
export async function endWeek(weekId: string, booking: Booking): Promise<boolean> {
  const running = await change(requestTo(END_WEEK_EARLY, { body: { weekId, ...booking } }));
  return running.mapId === booking.mapId;
}

export function bookingsOf({ coming }: Plan, mapId: string | undefined): PlannedWeek[] {
  return coming.filter((week) => week.booked && week.map.id === mapId);
}
