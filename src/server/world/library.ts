import { eq, exists, lte, sql } from "drizzle-orm";
import { BUILT_IN_MAPS } from "../../games/world/content/builtInMaps.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { maps, schedule } from "../db/schema/library.ts";
import { ApiError } from "../http/errors.ts";

export type MapRow = typeof maps.$inferSelect;

/** Runs at every start, so an upgrade brings its new maps along. */
export async function addBuiltInMaps({ db, now }: Context): Promise<void> {
  const createdAt = now();
  await db
    .insert(maps)
    .values(BUILT_IN_MAPS.map(({ id, map }, position) => ({ builtInId: id, position, map, createdAt })))
    .onConflictDoNothing();
}

export async function mapById(db: Db, id: string): Promise<MapRow> {
  const [map] = await db.select().from(maps).where(eq(maps.id, id));
  if (!map) throw new ApiError("not_found", `The library has no map ${id}.`);
  return map;
}

interface NextMap {
  monday: Date;
  now: Date;
  /** An admin's choice, which goes before the schedule. */
  mapId?: string;
}

/** The map for the week of a Monday, marked as used. Its booking is used up, and any that downtime let pass. */
export async function takeNextMap(tx: Db, { monday, now, mapId }: NextMap): Promise<MapRow> {
  const due = await tx.delete(schedule).where(lte(schedule.monday, monday)).returning();
  const wanted = mapId ?? due.find((booking) => booking.monday.getTime() === monday.getTime())?.mapId;
  const next = wanted === undefined ? await leastRecentlyUsed(tx) : await mapById(tx, wanted);
  await tx.update(maps).set({ lastUsedAt: now }).where(eq(maps.id, next.id));
  return next;
}

/** A map that is booked for a later week comes last, so that it is not given away early. */
async function leastRecentlyUsed(tx: Db): Promise<MapRow> {
  const booked = exists(tx.select().from(schedule).where(eq(schedule.mapId, maps.id)));
  return onlyRow(
    await tx.select().from(maps).orderBy(booked, sql`${maps.lastUsedAt} nulls first`, maps.position).limit(1),
  );
}
