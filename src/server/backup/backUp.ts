import type { Writable } from "node:stream";
import { sql } from "drizzle-orm";
import manifest from "../../../package.json" with { type: "json" };
import { type Table, tableNamed, tablesOf } from "../db/catalog.ts";
import type { Db } from "../db/database.ts";
import { appliedMigrations } from "../db/migrate.ts";
import { type Entry, writeEntries } from "./format.ts";

const ROWS_PER_FETCH = 500;

/** Writes every table as it stood at one moment, however much is played meanwhile. */
export function backUp(db: Db, output: Writable): Promise<void> {
  return db.transaction((tx) => writeEntries(entriesOf(tx), output), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}

async function* entriesOf(tx: Db): AsyncGenerator<Entry> {
  // Values are written in forms that every server reads alike, whatever its own settings.
  for (const setting of [
    "timezone = 'UTC'",
    "datestyle = iso",
    "extra_float_digits = 3",
    "bytea_output = hex",
  ]) {
    await tx.execute(sql.raw(`set local ${setting}`));
  }
  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new Error("Underfoot has never used that database");
  const createdAt = new Date().toISOString();
  yield { header: { createdAt, underfoot: manifest.version, migrations, sequences: await sequencesOf(tx) } };

  for (const table of await tablesOf(tx)) {
    yield { heading: { table: table.name, columns: table.columns.map(({ name }) => name) } };
    yield* rowsOf(tx, table);
  }
}

async function sequencesOf(tx: Db): Promise<Record<string, string>> {
  const { rows } = await tx.execute<{ name: string; last: string }>(sql`
    select sequencename as name, last_value::text as last from pg_sequences
    where schemaname = 'underfoot' and last_value is not null`);
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

async function* rowsOf(tx: Db, { name, columns }: Table): AsyncGenerator<Entry> {
  const values = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  await tx.execute(sql`
    declare backup no scroll cursor for
    select to_json(array[${sql.join(values, sql`, `)}])::text as line from ${tableNamed(name)}`);
  for (;;) {
    const { rows } = await tx.execute<{ line: string }>(sql.raw(`fetch ${ROWS_PER_FETCH} from backup`));
    if (rows.length > 0) yield { rows: rows.map(({ line }) => line) };
    if (rows.length < ROWS_PER_FETCH) break;
  }
  await tx.execute(sql`close backup`);
}
