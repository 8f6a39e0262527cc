// Which map each week has: bookings, and ending a week early.
import * as z from "zod/mini";
import { thumbnailSchema } from "./library.ts";
import { weekSchema } from "./world.ts";

/** How many weeks ahead a map can be booked. */
export const SCHEDULE_WEEKS = 104;

export const insteadOf = z
  .optional(z.iso.date())
  .check(z.describe("A Monday that the map gives up for this week."));

export const bookingSchema = z.object({
  mapId: z.uuid(),
  insteadOf,
  /** The map that the admin saw booked for the week, or null for none. */
  replaces: z.optional(z.nullable(z.uuid())),
});
export type Booking = z.infer<typeof bookingSchema>;

export const unbookingSchema = z.object({ mapId: z.optional(z.uuid()) });

const comingWeekSchema = z.object({
  monday: z.iso.date(),
  mapId: z.uuid(),
  /** If not, the map is what the library would pick as things stand. */
  booked: z.boolean(),
});
export type ComingWeek = z.infer<typeof comingWeekSchema>;

const startedWeekSchema = z.extend(
  z.pick(weekSchema, { id: true, number: true, startsAt: true, endsAt: true }),
  {
    /** Null if the library no longer has it. */
    mapId: z.nullable(z.uuid()),
    name: z.string(),
    thumbnail: thumbnailSchema,
  },
);
export type StartedWeek = z.infer<typeof startedWeekSchema>;

export const scheduleSchema = z.object({
  now: z.iso.datetime(),
  running: z.extend(startedWeekSchema, {
    /** Whether the library's map now differs from the week's own copy. */
    editedSince: z.boolean(),
  }),
  /** The latest first. */
  ended: z.array(startedWeekSchema),
  coming: z.array(comingWeekSchema),
});
export type Schedule = z.infer<typeof scheduleSchema>;

export const earlyEndSchema = z.object({ weekId: z.uuid(), mapId: z.optional(z.uuid()), insteadOf });
export type EarlyEnd = z.infer<typeof earlyEndSchema>;

export const rotationSchema = z.object({ rotated: z.boolean(), week: weekSchema });

export const earlyRotationSchema = z.extend(rotationSchema, {
  /** The running week's map in the library. It tells a repeated request that the first one worked. */
  mapId: z.nullable(z.uuid()),
});
export type EarlyRotation = z.infer<typeof earlyRotationSchema>;
