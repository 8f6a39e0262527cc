import * as z from "zod/mini";
import { count } from "../kernel/count.ts";
import { perTier, worldMapSchema } from "../mapmaking/worldMap.ts";
import { moderationSchema } from "./account.ts";
import { personSchema, playerSchema } from "./auth.ts";
import { weekSchema, worldSettingsSchema } from "./world.ts";

export const ADMIN_PAGE_SIZE = 25;
export const MAX_LIBRARY_MAPS = 500;
export const MAX_SEARCH_LENGTH = 100;
/** How many weeks ahead a map can be booked. */
export const SCHEDULE_WEEKS = 104;
/** The page that the console's link opens. */
export const CLAIM_PATH = "/admin/claim";

const page = z._default(z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(1_000_000))), 1);
const paging = { total: count, page: count, pages: count };
const moment = z.iso.datetime();
const isPrintable = (text: string): boolean => !/[\p{Cc}\p{Cs}]/u.test(text);

export const firstAdminSchema = z.object({ wanted: z.boolean() });
export const claimSchema = z.object({ token: z.string().check(z.maxLength(1024)) });

export const playerQuerySchema = z.object({
  search: z._default(
    z
      .string()
      .check(z.maxLength(MAX_SEARCH_LENGTH), z.refine(isPrintable, "A search holds no control character")),
    "",
  ),
  only: z.optional(z.enum(["admins", "banned", "unranked"])),
  page,
});
export type PlayerQuery = z.infer<typeof playerQuerySchema>;

const listedPlayerSchema = z.extend(playerSchema, {
  ...moderationSchema.shape,
  createdAt: moment,
  /** Null once they have signed out everywhere. */
  lastSeenAt: z.nullable(moment),
  points: count,
});
export type ListedPlayer = z.infer<typeof listedPlayerSchema>;

export const playerListSchema = z.object({ ...paging, players: z.array(listedPlayerSchema) });
export type PlayerList = z.infer<typeof playerListSchema>;

export const settingsChangeSchema = z.partial(z.strictObject(worldSettingsSchema.shape));
export type SettingsChange = z.infer<typeof settingsChangeSchema>;

/** A smaller copy of a map, only for looking at. */
const thumbnailSchema = z.extend(worldMapSchema, { rows: z.array(z.string()) });

const mapSummarySchema = z.object({
  width: count,
  height: count,
  tiles: perTier(count),
  thumbnail: thumbnailSchema,
});
export type MapSummary = z.infer<typeof mapSummarySchema>;

export const libraryEntrySchema = z.extend(mapSummarySchema, {
  id: z.uuid(),
  name: z.string(),
  builtIn: z.boolean(),
  /** Counts its saves from 1. A change names the one that it was made from. */
  revision: count,
  updatedAt: moment,
  lastUsedAt: z.nullable(moment),
});
export type LibraryEntry = z.infer<typeof libraryEntrySchema>;

export const librarySchema = z.object({ maps: z.array(libraryEntrySchema) });
export const libraryMapSchema = z.extend(libraryEntrySchema, { map: worldMapSchema });
export type LibraryMap = z.infer<typeof libraryMapSchema>;

export const mapNameSchema = worldMapSchema.shape.name.check(
  z.refine(isPrintable, "A name holds no control character"),
  z.refine((name) => name.trim() !== "", "A map needs a name"),
);
export const newMapSchema = z.object({ map: z.extend(worldMapSchema, { name: mapNameSchema }) });
export const mapEditSchema = z.extend(newMapSchema, { baseRevision: count });
export const mapRenamingSchema = z.object({ name: mapNameSchema, baseRevision: count });
export const mapDeletionSchema = z.object({ baseRevision: z.optional(z.pipe(z.coerce.number(), count)) });

export const bookingSchema = z.object({ mapId: z.uuid() });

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
  now: moment,
  running: startedWeekSchema,
  /** The latest first. */
  ended: z.array(startedWeekSchema),
  coming: z.array(comingWeekSchema),
});
export type Schedule = z.infer<typeof scheduleSchema>;

export const earlyEndSchema = z.object({ weekId: z.uuid(), mapId: z.optional(z.uuid()) });
export const rotationSchema = z.object({ rotated: z.boolean(), week: weekSchema });

const action = <Kind extends string, Shape extends z.core.$ZodShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });
/** A map is recorded by the name that it had then, since it may be renamed or deleted. */
const named = { name: z.string() };

/** These are stored, so kinds and fields are permanent. None names a player: the entry around it does. */
const adminActionSchema = z.discriminatedUnion("kind", [
  action("first-admin", {}),
  action("moderate", { change: z.partial(moderationSchema) }),
  action("reset-password", {}),
  action("reset-display-name", {}),
  action("change-settings", { from: settingsChangeSchema, to: settingsChangeSchema }),
  action("add-map", named),
  action("edit-map", named),
  action("rename-map", { ...named, from: z.string() }),
  action("duplicate-map", { ...named, from: z.string() }),
  action("delete-map", named),
  action("schedule", { ...named, monday: z.iso.date() }),
  action("unschedule", { ...named, monday: z.iso.date() }),
  action("start-week", { ...named, week: count }),
]);
export type AdminAction = z.infer<typeof adminActionSchema>;

const logEntrySchema = z.object({
  id: z.uuid(),
  at: moment,
  /** Whether it was done by the `underfoot` command, and so by no account. */
  byCommand: z.boolean(),
  /** Who did it, and to whom. Each is null if there was nobody, or they have since been deleted. */
  admin: z.nullable(personSchema),
  player: z.nullable(personSchema),
  action: adminActionSchema,
});
export type LogEntry = z.infer<typeof logEntrySchema>;

export const logQuerySchema = z.object({ playerId: z.optional(z.uuid()), page });
export type LogQuery = z.infer<typeof logQuerySchema>;

export const logSchema = z.object({ ...paging, entries: z.array(logEntrySchema) });
export type Log = z.infer<typeof logSchema>;
