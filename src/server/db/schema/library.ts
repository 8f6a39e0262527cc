import { integer, jsonb, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { WorldMap } from "#mapmaking/worldMap.ts";
import type { MapSummary } from "#protocol/library.ts";
import { moment, underfoot } from "./basics.ts";

/** The library that weeks are drawn from. */
export const maps = underfoot.table("maps", {
  id: uuid("id").primaryKey().defaultRandom(),
  /** Set for a map that ships with the game. */
  builtInId: text("built_in_id").unique(),
  /** Decides between maps that have never been used. */
  position: integer("position").notNull(),
  map: jsonb("map").$type<WorldMap>().notNull(),
  /** Derived from the map, so that listing the library reads no map in full. */
  summary: jsonb("summary").$type<MapSummary>().notNull(),
  revision: integer("revision").notNull().default(1),
  createdAt: moment("created_at").notNull(),
  updatedAt: moment("updated_at").notNull(),
  lastUsedAt: moment("last_used_at"),
});

/** A map as it was just before it was deleted or saved over, so that either can be undone. */
export const mapVersions = underfoot.table(
  "map_versions",
  {
    /** No foreign key, because a version outlives its map. */
    mapId: uuid("map_id").notNull(),
    revision: integer("revision").notNull(),
    /** Says which versions are the oldest, whatever the clock did. */
    sequence: integer("sequence").notNull(),
    builtInId: text("built_in_id"),
    position: integer("position").notNull(),
    map: jsonb("map").$type<WorldMap>().notNull(),
    summary: jsonb("summary").$type<MapSummary>().notNull(),
    createdAt: moment("created_at").notNull(),
    lastUsedAt: moment("last_used_at"),
    removedAt: moment("removed_at").notNull(),
    /** What a deletion cut the map off from: its bookings, like 2026-03-09, and the weeks that had played it. */
    mondays: jsonb("mondays").$type<string[]>().notNull(),
    weekIds: jsonb("week_ids").$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.mapId, table.revision] })],
);

/** The built-in maps that the library has ever been given, so that one that was deleted stays away. */
export const builtInsAdded = underfoot.table("built_ins_added", {
  id: text("id").primaryKey(),
});

/** The map that is booked for a week, by the Monday that it starts on. */
export const schedule = underfoot.table("schedule", {
  monday: moment("monday").primaryKey(),
  mapId: uuid("map_id")
    .notNull()
    .references(() => maps.id, { onDelete: "cascade" }),
});
