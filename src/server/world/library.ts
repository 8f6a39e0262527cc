import { eq, sql } from "drizzle-orm";
import { BUILT_IN_MAPS } from "../../games/world/content/builtInMaps.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { maps } from "../db/schema/world.ts";

/** Runs at every start, so an upgrade brings its new maps along. */
export async function addBuiltInMaps({ db, now }: Context): Promise<void> {
  const createdAt = now();
  await db
    .insert(maps)
    .values(BUILT_IN_MAPS.map(({ id, map }, position) => ({ builtInId: id, position, map, createdAt })))
    .onConflictDoNothing();
}

/** Picks the least recently used map, and marks it as used. */
export async function takeNextMap(tx: Db, usedAt: Date): Promise<typeof maps.$inferSelect> {
  const next = onlyRow(
    await tx.select().from(maps).orderBy(sql`${maps.lastUsedAt} nulls first`, maps.position).limit(1),
  );
  await tx.update(maps).set({ lastUsedAt: usedAt }).where(eq(maps.id, next.id));
  return next;
}
