import { integer, jsonb, text, uuid } from "drizzle-orm/pg-core";
import type { WorldMap } from "../../../mapmaking/worldMap.ts";
import { moment, underfoot } from "./basics.ts";

/** The library that weeks are drawn from. */
export const maps = underfoot.table("maps", {
  id: uuid("id").primaryKey().defaultRandom(),
  /** Set for a map that ships with the game, so that it is added only once. */
  builtInId: text("built_in_id").unique(),
  /** Decides between maps that have never been used. */
  position: integer("position").notNull(),
  map: jsonb("map").$type<WorldMap>().notNull(),
  createdAt: moment("created_at").notNull(),
  lastUsedAt: moment("last_used_at"),
});

/** The map that is booked for a week, by the Monday that it starts on. */
export const schedule = underfoot.table("schedule", {
  monday: moment("monday").primaryKey(),
  mapId: uuid("map_id")
    .notNull()
    .references(() => maps.id, { onDelete: "cascade" }),
});
