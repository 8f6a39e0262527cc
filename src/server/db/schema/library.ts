import { integer, jsonb, text, uuid } from "drizzle-orm/pg-core";
import type { WorldMap } from "../../../mapmaking/worldMap.ts";
import type { MapSummary } from "../../../protocol/admin.ts";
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
