import { useMemo } from "react";
import {
  type LibraryEntry,
  librarySchema,
  rotationSchema,
  type Schedule,
  scheduleSchema,
} from "../../protocol/admin.ts";
import { useAnswer } from "../social/queries.ts";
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
  const library = useAnswer("/admin/maps", librarySchema);
  const schedule = useAnswer("/admin/schedule", scheduleSchema);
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

export async function book(monday: string, mapId: string): Promise<void> {
  await change({ method: "PUT", path: `/admin/schedule/${monday}`, body: { mapId }, answer: scheduleSchema });
}

export async function unbook(monday: string): Promise<void> {
  await change({ method: "DELETE", path: `/admin/schedule/${monday}`, answer: scheduleSchema });
}

/** Answers false if that week had already ended, in which case nothing was done. */
export async function endWeek(weekId: string, mapId: string): Promise<boolean> {
  const body = { weekId, mapId };
  return (await change({ method: "POST", path: "/admin/rotation", body, answer: rotationSchema })).rotated;
}

export function bookingsOf({ coming }: Plan, map: LibraryEntry): PlannedWeek[] {
  return coming.filter((week) => week.booked && week.map.id === map.id);
}
