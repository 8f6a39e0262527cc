import { isDeepStrictEqual } from "node:util";
import { count, desc, eq, getTableColumns, max } from "drizzle-orm";
import { MAX_NAME_LENGTH, tidyName, type WorldMap } from "#mapmaking/worldMap.ts";
import { type LibraryEntry, type LibraryMap, MAX_LIBRARY_MAPS, type RestoredMap } from "#protocol/library.ts";
import type { Db } from "../db/database.ts";
import { lockUntilCommit } from "../db/locks.ts";
import { onlyRow } from "../db/rows.ts";
import { maps } from "../db/schema/library.ts";
import { ApiError } from "../http/errors.ts";
import { findMap, type MapRow, mapById, mapColumns } from "../maps/library.ts";
import type { Acting } from "./log.ts";
import {
  keepVersion,
  latestVersion,
  rejoinWeeks,
  type VersionRow,
  versionOf,
  weeksOf,
} from "./mapVersions.ts";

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

export async function addMap(acting: Acting, map: WorldMap, id?: string): Promise<LibraryEntry> {
  await holdLibrary(acting.db);
  const added = id && (await findMap(acting.db, id));
  if (added && isDeepStrictEqual(added.map, map)) return toEntry(added);
  if (added) throw changed(added);

  const row = await insertMap(acting, map, id);
  await acting.log({ kind: "add-map", name: map.name });
  return toEntry(row);
}

export async function duplicateMap(acting: Acting, mapId: string, id?: string): Promise<LibraryEntry> {
  await holdLibrary(acting.db);
  const added = id && (await findMap(acting.db, id));
  if (added) return toEntry(added);

  const { map } = await mapById(acting.db, mapId);
  const name = tidyName(map.name, MAX_NAME_LENGTH - COPY.length) + COPY;
  const row = await insertMap(acting, { ...map, name }, id);
  await acting.log({ kind: "duplicate-map", name, from: map.name });
  return toEntry(row);
}

/** Takes a whole map, or only a name. */
export async function changeMap(
  acting: Acting,
  seen: Seen,
  change: Partial<WorldMap>,
): Promise<LibraryEntry> {
  const { db, log } = acting;
  await holdLibrary(db);
  const row = await mapById(db, seen.mapId);
  const map = { ...row.map, ...change };
  // A repeated save succeeds, because its first answer may have been lost.
  if (isDeepStrictEqual(map, row.map)) return toEntry(row);
  refuseStale(row, seen);

  const [name, from] = [map.name, row.map.name];
  if (isDeepStrictEqual(map, { ...row.map, name })) {
    await log({ kind: "rename-map", name, from });
  } else {
    await keepVersion(acting, row);
    await log({ kind: "edit-map", name, from: from === name ? undefined : from });
  }
  return toEntry(await saveOver(acting, row, map));
}

/** Deletes a map and its bookings. A week that has started has its own copy. */
export async function deleteMap(acting: Acting, seen: Seen): Promise<void> {
  const { db, log } = acting;
  await holdLibrary(db);
  // A repeated deletion succeeds, because its first answer may have been lost.
  if (!(await findMap(db, seen.mapId)) && (await latestVersion(db, seen.mapId))) return;
  const row = await mapById(db, seen.mapId);
  refuseStale(row, seen);
  if ((await db.$count(maps)) === 1) {
    throw new ApiError("last_map", "This is the only map, and the next week needs one. Add another first.");
  }
  await keepVersion(acting, row, await weeksOf(db, row.id));
  await db.delete(maps).where(eq(maps.id, row.id));
  await log({ kind: "delete-map", name: row.map.name });
}

/** Undoes a deletion or a save. What it replaces is kept in turn, so it can be undone too. */
export async function restoreMap(acting: Acting, seen: Seen, revision: number): Promise<RestoredMap> {
  const { db, log } = acting;
  await holdLibrary(db);
  const version = await versionOf(db, seen.mapId, revision);
  let row = await findMap(db, seen.mapId);
  // A restoration whose answer was lost finds the map as it should be, and changes nothing.
  if (!row) {
    const deleted = (await latestVersion(db, seen.mapId)) ?? version;
    row = await insertMap(acting, version.map, seen.mapId);
    await log({ kind: "restore-map", name: row.map.name, mondays: await rejoinWeeks(acting, deleted) });
  } else if (!isDeepStrictEqual(row.map, version.map)) {
    refuseStale(row, seen);
    const over = row.map.name;
    await keepVersion(acting, row);
    row = await saveOver(acting, row, version.map);
    await log({ kind: "restore-map", name: row.map.name, over, mondays: [] });
  }
  return { ...toEntry(row), mondays: (await weeksOf(db, row.id)).mondays };
}

/** Changes to the library and its schedule take turns with each other, and with rotation, which draws on both. */
export function holdLibrary(tx: Db): Promise<void> {
  return lockUntilCommit(tx, "rotation");
}

async function insertMap({ db, now }: Acting, map: WorldMap, id: string | undefined): Promise<MapRow> {
  const { size, last } = onlyRow(await db.select({ size: count(), last: max(maps.position) }).from(maps));
  if (size >= MAX_LIBRARY_MAPS) {
    throw new ApiError(
      "library_full",
      `The library holds at most ${MAX_LIBRARY_MAPS} maps. Delete one first.`,
    );
  }
  const deleted = id && (await latestVersion(db, id));
  const history = deleted ? resumedFrom(deleted, map) : { position: (last ?? 0) + 1, createdAt: now() };
  const row = { id, ...history, ...mapColumns(map, now()) };
  return onlyRow(await db.insert(maps).values(row).returning());
}

/** A deleted map comes back to its place in the waiting line. If unchanged, it keeps its revision, so drafts still match. */
function resumedFrom(
  deleted: VersionRow,
  map: WorldMap,
): Omit<MapRow, "id" | "map" | "summary" | "updatedAt"> {
  const { builtInId, position, createdAt, lastUsedAt } = deleted;
  const revision = deleted.revision + (isDeepStrictEqual(map, deleted.map) ? 0 : 1);
  return { builtInId, position, createdAt, lastUsedAt, revision };
}

async function saveOver({ db, now }: Acting, { id, revision }: MapRow, map: WorldMap): Promise<MapRow> {
  const set = { ...mapColumns(map, now()), revision: revision + 1 };
  return onlyRow(await db.update(maps).set(set).where(eq(maps.id, id)).returning());
}

function refuseStale(row: MapRow, { baseRevision = row.revision }: Seen): void {
  if (baseRevision !== row.revision) throw changed(row);
}

function changed({ map }: MapRow): ApiError {
  return new ApiError("map_changed", `"${map.name}" has been changed since you opened it.`);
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
