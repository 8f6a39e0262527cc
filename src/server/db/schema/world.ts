import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { PerTier, WorldMap } from "../../../mapmaking/worldMap.ts";
import type { BoardStatus, TierRules } from "../../../protocol/world.ts";
import { playerId } from "./accounts.ts";
import { bytea, moment, underfoot } from "./basics.ts";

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

/** A week copies all that decides its boards, so no later edit or upgrade can change one. */
export const weeks = underfoot.table(
  "weeks",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    number: integer("number").notNull().unique(),
    mapId: uuid("map_id").references(() => maps.id, { onDelete: "set null" }),
    map: jsonb("map").$type<WorldMap>().notNull(),
    tiers: jsonb("tiers").$type<PerTier<TierRules>>().notNull(),
    seed: text("seed").notNull(),
    generatorVersion: smallint("generator_version").notNull(),
    startsAt: moment("starts_at").notNull(),
    endsAt: moment("ends_at").notNull(),
  },
  (table) => [check("weeks_in_order", sql`${table.startsAt} <= ${table.endsAt}`)],
);

export const weekId = () =>
  uuid("week_id")
    .notNull()
    .references(() => weeks.id);

/** A player's latest snapshot of one tile. Every column from `status` on is derived from the log. */
export const boards = underfoot.table(
  "boards",
  {
    weekId: weekId(),
    playerId: playerId(),
    tile: integer("tile").notNull(),
    attempt: integer("attempt").notNull(),
    revision: integer("revision").notNull(),
    writeId: text("write_id").notNull(),
    updatedAt: moment("updated_at").notNull(),
    elapsedMs: integer("elapsed_ms").notNull(),
    log: text("log").notNull(),
    status: text("status").$type<BoardStatus>().notNull(),
    mines: bytea("mines").notNull(),
    revealed: bytea("revealed").notNull(),
    flagged: bytea("flagged").notNull(),
    flagCount: integer("flag_count").notNull(),
    revealedCount: integer("revealed_count").notNull(),
    firstCell: integer("first_cell"),
    hitCell: integer("hit_cell"),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.weekId, table.tile] }),
    check("boards_status", sql`${table.status} in ('active', 'won', 'lost')`),
  ],
);

/** The ledger of checked wins. Its key is what makes a tile pay once. */
export const wins = underfoot.table(
  "wins",
  {
    weekId: weekId(),
    playerId: playerId(),
    tile: integer("tile").notNull(),
    tier: smallint("tier").notNull(),
    points: integer("points").notNull(),
    attempt: integer("attempt").notNull(),
    elapsedMs: integer("elapsed_ms").notNull(),
    threeBV: integer("three_bv").notNull(),
    /** Whether the time may stand as a record. */
    recordable: boolean("recordable").notNull(),
    wonAt: moment("won_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.weekId, table.tile] })],
);

/** A player's running totals for one week, kept beside the ledger so that reading them is one row. */
export const standings = underfoot.table(
  "standings",
  {
    weekId: weekId(),
    playerId: playerId(),
    points: integer("points").notNull(),
    tilesLit: integer("tiles_lit").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.weekId] })],
);
