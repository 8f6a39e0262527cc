// The versions that are kept for undoing a deletion or a save. Whatever writes here holds the library's lock.
import {
  and,
  desc,
  eq,
  inArray,
  isNull,
  lte,
  max,
  ne,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import { dayOf } from "#kernel/days.ts";
import { KEPT_VERSIONS, type MapVersion } from "#protocol/library.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { maps, mapVersions, schedule } from "../db/schema/library.ts";
import { weeks } from "../db/schema/weeks.ts";
import { ApiError } from "../http/errors.ts";
import type { MapRow } from "../maps/library.ts";

export type VersionRow = typeof mapVersions.$inferSelect;
type Weeks = Pick<VersionRow, "mondays" | "weekIds">;

/** A map without its name: a renaming destroys nothing, and makes no version. */
const pictureOf = (map: SQLWrapper): SQL => sql`(${map}::jsonb - 'name')`;

/** The latest first, without those that the library holds again. */
export async function listVersions(db: Db): Promise<MapVersion[]> {
  const { mapId, revision, summary, removedAt, mondays } = mapVersions;
  const rows = await db
    .select({ mapId, revision, summary, removedAt, mondays })
    .from(mapVersions)
    .leftJoin(maps, eq(maps.id, mapId))
    .where(or(isNull(maps.id), ne(pictureOf(maps.map), pictureOf(mapVersions.map))))
    .orderBy(desc(mapVersions.sequence));
  return rows.map(({ summary, removedAt, ...row }) => ({
    ...row,
    ...summary,
    name: summary.thumbnail.name,
    removedAt: removedAt.toISOString(),
  }));
}

export async function versionOf(db: Db, mapId: string, revision: number): Promise<VersionRow> {
  const [version] = await db
    .select()
    .from(mapVersions)
    .where(and(eq(mapVersions.mapId, mapId), eq(mapVersions.revision, revision)));
  if (!version) throw new ApiError("not_found", "That version of the map is not among those that are kept.");
  return version;
}

export async function latestVersion(db: Db, mapId: string): Promise<VersionRow | undefined> {
  const [version] = await db
    .select()
    .from(mapVersions)
    .where(eq(mapVersions.mapId, mapId))
    .orderBy(desc(mapVersions.revision))
    .limit(1);
  return version;
}

export async function keepVersion(
  { db, now }: Context,
  { id: mapId, updatedAt: _updatedAt, ...row }: MapRow,
  cutOff: Weeks = { mondays: [], weekIds: [] },
): Promise<void> {
  const ofMap = eq(mapVersions.mapId, mapId);
  // Going back and forth between two versions must not push out the others.
  await db
    .delete(mapVersions)
    .where(and(ofMap, eq(pictureOf(mapVersions.map), pictureOf(sql.param(row.map, mapVersions.map)))));
  const { last } = onlyRow(await db.select({ last: max(mapVersions.sequence) }).from(mapVersions));
  await db
    .insert(mapVersions)
    .values({ mapId, ...row, ...cutOff, sequence: (last ?? 0) + 1, removedAt: now() });
  await dropOldest(db, KEPT_VERSIONS.perMap, ofMap);
  await dropOldest(db, KEPT_VERSIONS.inAll);
}

async function dropOldest(db: Db, kept: number, among?: SQL): Promise<void> {
  const { sequence } = mapVersions;
  const firstTooMany = db.select({ sequence }).from(mapVersions).where(among).orderBy(desc(sequence));
  await db.delete(mapVersions).where(and(among, lte(sequence, firstTooMany.offset(kept).limit(1))));
}

export async function weeksOf(db: Db, mapId: string): Promise<Weeks> {
  const booked = await db.select().from(schedule).where(eq(schedule.mapId, mapId)).orderBy(schedule.monday);
  const played = await db.select({ id: weeks.id }).from(weeks).where(eq(weeks.mapId, mapId));
  return { mondays: booked.map(({ monday }) => dayOf(monday)), weekIds: played.map(({ id }) => id) };
}

/** Gives a map back what its deletion cut off. Answers the Mondays that were still to come, and still free. */
export async function rejoinWeeks({ db, now }: Context, version: VersionRow): Promise<string[]> {
  const { mapId } = version;
  await db.update(weeks).set({ mapId }).where(inArray(weeks.id, version.weekIds));
  const bookings = version.mondays
    .map((day) => ({ mapId, monday: new Date(day) }))
    .filter(({ monday }) => monday > now());
  if (bookings.length === 0) return [];
  const booked = await db.insert(schedule).values(bookings).onConflictDoNothing().returning();
  return booked.map(({ monday }) => dayOf(monday));
}
