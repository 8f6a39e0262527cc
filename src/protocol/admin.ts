import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { mapTiers, ofTier, perTier } from "#mapmaking/worldMap.ts";
import { moderationSchema } from "./account.ts";
import { personSchema, playerSchema } from "./auth.ts";
import { insteadOf } from "./schedule.ts";
import { type WorldSettings, worldSettingsSchema } from "./world.ts";

export const ADMIN_PAGE_SIZE = 25;
export const MAX_SEARCH_LENGTH = 100;
/** The page that the console's link opens. */
export const CLAIM_PATH = "/admin/claim";

const page = z._default(z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(1_000_000))), 1);
const paging = { total: count, page: count, pages: count };
const isPrintable = (text: string): boolean => !/[\p{Cc}\p{Cs}]/u.test(text);

export const suspectsQuerySchema = z.object({ page });
export const firstAdminSchema = z.object({ wanted: z.boolean() });
export const resetRequestSchema = z.object({
  requestId: z.optional(z.uuid()).check(z.describe("A random id. Sent again, it answers the same link.")),
});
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
  createdAt: z.iso.datetime(),
  /** Null once they have signed out everywhere. */
  lastSeenAt: z.nullable(z.iso.datetime()),
  points: count,
});
export type ListedPlayer = z.infer<typeof listedPlayerSchema>;

export const playerListSchema = z.object({ ...paging, players: z.array(listedPlayerSchema) });
export type PlayerList = z.infer<typeof playerListSchema>;

const someSettingsSchema = z.partial(z.strictObject(worldSettingsSchema.shape));
export type SomeSettings = z.infer<typeof someSettingsSchema>;

export const settingsChangeSchema = z.extend(someSettingsSchema, {
  /** A null leaves that tier's credits as they are. */
  creditsPerWin: z.optional(perTier(z.nullable(worldSettingsSchema.shape.creditsPerWin.def.items[0]))),
});
export type SettingsChange = z.infer<typeof settingsChangeSchema>;

/** The settings with a change made to them. The result has yet to be checked. */
export function withChange(settings: WorldSettings, change: SettingsChange): WorldSettings {
  const creditsPerWin = mapTiers(
    (tier) => change.creditsPerWin?.[tier - 1] ?? ofTier(settings.creditsPerWin, tier),
  );
  return { ...settings, ...change, creditsPerWin };
}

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
  action("change-settings", { from: someSettingsSchema, to: someSettingsSchema }),
  action("change-site", {
    to: z.partial(z.object({ name: z.string(), notice: z.string(), inviteOnly: z.boolean() })),
  }),
  action("invite", { maxUses: count, days: count }),
  action("revoke-invitation", { madeAt: z.iso.datetime(), uses: count }),
  action("add-map", named),
  action("edit-map", { ...named, from: z.optional(z.string()) }),
  action("rename-map", { ...named, from: z.string() }),
  action("duplicate-map", { ...named, from: z.string() }),
  action("delete-map", named),
  action("restore-map", { ...named, over: z.optional(z.string()), mondays: z.array(z.iso.date()) }),
  action("schedule", { ...named, monday: z.iso.date(), insteadOf, over: z.optional(z.string()) }),
  action("unschedule", { ...named, monday: z.iso.date() }),
  action("start-week", { ...named, week: count, insteadOf }),
]);
export type AdminAction = z.infer<typeof adminActionSchema>;

const logEntrySchema = z.object({
  id: z.uuid(),
  at: z.iso.datetime(),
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
