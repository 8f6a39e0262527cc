import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  customType,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  smallint,
  text,
  timestamp,
  uuid,
} from "drizzle-orm/pg-core";
import type { PerTier, WorldMap } from "../../mapmaking/worldMap.ts";
import type { BoardStatus, TierRules } from "../../protocol/world.ts";

// Not `public`, which Supabase may expose through its own API.
export const underfoot = pgSchema("underfoot");

const bytea = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

// No column defaults to now(): the server's clock is an argument, so that tests can move through weeks.
const moment = (name: string) => timestamp(name, { withTimezone: true });

/** Generated once and shared by every instance on this database. */
export const secrets = underfoot.table("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** An identity. Everything that a player owns hangs from this row, and goes with it. */
export const players = underfoot.table("players", {
  id: uuid("id").primaryKey().defaultRandom(),
  guest: boolean("guest").notNull(),
  createdAt: moment("created_at").notNull(),
});

const playerId = () =>
  uuid("player_id")
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });

/** One browser's long-lived credential. Only its hash is kept. */
export const sessions = underfoot.table(
  "sessions",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    playerId: playerId(),
    credentialHash: bytea("credential_hash").notNull().unique(),
    createdAt: moment("created_at").notNull(),
    lastUsedAt: moment("last_used_at").notNull(),
  },
  (table) => [index("sessions_player").on(table.playerId)],
);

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

const weekId = () =>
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
