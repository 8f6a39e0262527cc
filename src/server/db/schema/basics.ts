import { customType, pgSchema, text, timestamp } from "drizzle-orm/pg-core";

// Not `public`, which Supabase may expose through its own API.
export const underfoot = pgSchema("underfoot");

export const bytea = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

// No column defaults to now(): the server's clock is an argument, so that tests can move through weeks.
export const moment = (name: string) => timestamp(name, { withTimezone: true });

/** Generated once and shared by every instance on this database. */
export const secrets = underfoot.table("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});
