import { sql } from "drizzle-orm";
import * as z from "zod/mini";
import { DEFAULT_SETTINGS } from "../../games/world/content/settings.ts";
import { type WorldSettings, worldSettingsSchema } from "../../protocol/world.ts";
import type { Db } from "../db/database.ts";
import { settings } from "../db/schema/world.ts";
import { ApiError } from "../http/errors.ts";

const changeSchema = z.partial(z.strictObject(worldSettingsSchema.shape));

/** Read afresh at each use, which is how a change reaches every instance at once. */
export async function readSettings(db: Db): Promise<WorldSettings> {
  const changed = Object.fromEntries(
    (await db.select().from(settings)).map(({ name, value }) => [name, value]),
  );
  return worldSettingsSchema.parse({ ...DEFAULT_SETTINGS, ...changed });
}

/** Changes the settings that are named, all or none, and answers the whole set. */
export async function changeSettings(db: Db, change: unknown): Promise<WorldSettings> {
  const parsed = changeSchema.safeParse(change);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path, message }) => `${path.join("/") || "settings"}: ${message}`,
    );
    throw new ApiError("bad_request", faults.join("; "));
  }
  const rows = Object.entries(parsed.data).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, value }],
  );
  if (rows.length > 0) {
    await db
      .insert(settings)
      .values(rows)
      .onConflictDoUpdate({ target: settings.name, set: { value: sql`excluded.value` } });
  }
  return readSettings(db);
}
