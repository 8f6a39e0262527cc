import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { lockUntilCommit } from "./locks.ts";
import type { Db } from "./types.ts";

// The build copies this folder next to the bundle.
export const MIGRATIONS_FOLDER = fileURLToPath(new URL("./migrations", import.meta.url));

/**
 * Applies the missing migrations, all or none.
 * Drizzle's own `migrate()` takes no lock, so instances that start together would race.
 */
export async function migrate(db: Db, migrationsFolder: string = MIGRATIONS_FOLDER): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder });
  await db.transaction(
    async (tx) => {
      await lockUntilCommit(tx, "migrations");
      const applied = await appliedIds(tx);
      if (!applied.every((id) => known.some((migration) => idOf(migration) === id))) {
        throw new Error(
          "The database was last used by a newer version of Underfoot. Upgrade Underfoot to open it.",
        );
      }
      for (const migration of known) {
        if (!applied.includes(idOf(migration))) await apply(tx, migration);
      }
    },
    // Whatever the server's default, we must see what the lock's last holder committed.
    { isolationLevel: "read committed" },
  );
}

/** When it was generated. Unlike its hash, that survives a checkout that changes line endings. */
function idOf(migration: MigrationMeta): string {
  return String(migration.folderMillis);
}

async function appliedIds(tx: Db): Promise<string[]> {
  const ledger = await tx.execute(
    sql`select 1 from pg_catalog.pg_tables where schemaname = 'underfoot' and tablename = 'migrations'`,
  );
  if (ledger.rows.length === 0) return [];
  const { rows } = await tx.execute<{ id: string }>(sql`select id from underfoot.migrations`);
  return rows.map((row) => row.id);
}

async function apply(tx: Db, migration: MigrationMeta): Promise<void> {
  for (const statement of migration.sql) await tx.execute(sql.raw(statement));
  // This comes second because the first migration creates the schema.
  await tx.execute(sql`create table if not exists underfoot.migrations (id text primary key)`);
  await tx.execute(sql`insert into underfoot.migrations (id) values (${idOf(migration)})`);
}
