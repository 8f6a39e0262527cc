import { boolean, index, text, uuid } from "drizzle-orm/pg-core";
import { bytea, moment, underfoot } from "./basics.ts";

/** An identity. Everything that a player owns hangs from this row, and goes with it. */
export const players = underfoot.table("players", {
  id: uuid("id").primaryKey().defaultRandom(),
  guest: boolean("guest").notNull(),
  /** As it was typed. A guest has none. */
  username: text("username"),
  displayName: text("display_name"),
  /** One that was picked. Without it, a picture is generated from the id. */
  avatar: text("avatar"),
  role: text("role").$type<"player" | "admin">().notNull().default("player"),
  banned: boolean("banned").notNull().default(false),
  /** Kept off the leaderboards by an admin. */
  unranked: boolean("unranked").notNull().default(false),
  createdAt: moment("created_at").notNull(),
});

export const playerId = () =>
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
