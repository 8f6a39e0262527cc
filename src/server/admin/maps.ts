import { isDeepStrictEqual } from "node:util";
import { count, desc, eq, getTableColumns, max } from "drizzle-orm";
import { MAX_NAME_LENGTH, tidyName, type WorldMap } from "../../mapmaking/worldMap.ts";
import { type LibraryEntry, type LibraryMap, MAX_LIBRARY_MAPS } from "../../protocol/admin.ts";
import type { Db } from "../db/database.ts";
import { lockUntilCommit } from "../db/locks.ts";
import { onlyRow } from "../db/rows.ts";
import { maps } from "../db/schema/library.ts";
import { ApiError } from "../http/errors.ts";
import { type MapRow, mapById, mapColumns } from "../world/library.ts";
import type { Acting } from "./log.ts";

const COPY = " (copy)";

/** A map as an admin last saw it. */
interface Seen {
  mapId: string;
  baseRevision?: number;
}

/** The latest to be saved comes first. */
export async function listMaps(db: Db): Promise<LibraryEntry[]> {
  const { map: _map, ...light } = getTableColumns(maps);
  return (await db.select(light).from(maps).orderBy(desc(maps.updatedAt), maps.position)).map(toEntry);
}

export async function readMap(db: Db, mapId: string): Promise<LibraryMap> {
  const row = await mapById(db, mapId);
  return { ...toEntry(row), map: row.map };
}

export async function addMap(acting: Acting, map: WorldMap): Promise<LibraryEntry> {
  const entry = await insertMap(acting, map);
  await acting.log({ kind: "add-map", name: map.name });
  return entry;
}

export async function duplicateMap(acting: Acting, mapId: string): Promise<LibraryEntry> {
  const { map } = await mapById(acting.db, mapId);
  const name = tidyName(map.name.slice(0, MAX_NAME_LENGTH - COPY.length)) + COPY;
  const entry = await insertMap(acting, { ...map, name });
  await acting.log({ kind: "duplicate-map", name, from: map.name });
  return entry;
}

/** Takes a whole map, or only a name. */
export async function changeMap(
  acting: Acting,
  seen: Seen,
  change: Partial<WorldMap>,
): Promise<LibraryEntry> {
  const { db, now, log } = acting;
  await holdLibrary(db);
  const row = await mapById(db, seen.mapId);
  const map = { ...row.map, ...change };
  // So a save whose answer was lost can be sent again.
  if (isDeepStrictEqual(map, row.map)) return toEntry(row);
  refuseStale(row, seen);

  const saved = await db
    .update(maps)
    .set({ ...mapColumns(map, now()), revision: row.revision + 1 })
    .where(eq(maps.id, row.id))
    .returning();
  const { name } = map;
  const onlyRenamed = isDeepStrictEqual(map, { ...row.map, name });
  await log(onlyRenamed ? { kind: "rename-map", name, from: row.map.name } : { kind: "edit-map", name });
  return toEntry(onlyRow(saved));
}

/** Its bookings go with it. A week that has started has its own copy. */
export async function deleteMap({ db, log }: Acting, seen: Seen): Promise<void> {
  await holdLibrary(db);
  const row = await mapById(db, seen.mapId);
  refuseStale(row, seen);
  if ((await db.$count(maps)) === 1) {
    throw new ApiError("last_map", "This is the only map, and the next week needs one. Add another first.");
  }
  await db.delete(maps).where(eq(maps.id, row.id));
  await log({ kind: "delete-map", name: row.map.name });
}

/** Changes to the library and its schedule take turns with each other, and with rotation, which draws on both. */
export function holdLibrary(tx: Db): Promise<void> {
  return lockUntilCommit(tx, "rotation");
}

async function insertMap({ db, now }: Acting, map: WorldMap): Promise<LibraryEntry> {
  await holdLibrary(db);
  const { size, last } = onlyRow(await db.select({ size: count(), last: max(maps.position) }).from(maps));
  if (size >= MAX_LIBRARY_MAPS) {
    throw new ApiError(
      "library_full",
      `The library holds at most ${MAX_LIBRARY_MAPS} maps. Delete one first.`,
    );
  }
  const createdAt = now();
  const row = { position: (last ?? 0) + 1, createdAt, ...mapColumns(map, createdAt) };
  return toEntry(onlyRow(await db.insert(maps).values(row).returning()));
}

function refuseStale({ revision, map }: MapRow, { baseRevision = revision }: Seen): void {
  if (baseRevision === revision) return;
  throw new ApiError("map_changed", `"${map.name}" has been changed since you opened it.`);
}

function toEntry({
  id,
  builtInId,
  summary,
  revision,
  updatedAt,
  lastUsedAt,
}: Omit<MapRow, "map">): LibraryEntry {
  return {
    ...summary,
    id,
    name: summary.thumbnail.name,
    builtIn: builtInId !== null,
    revision,
    updatedAt: updatedAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
