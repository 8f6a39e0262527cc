import { openEmbedded } from "./embedded/open.ts";
import { openPostgres, type PostgresSource } from "./postgres.ts";
import type { Database, DatabaseOptions } from "./types.ts";

export type { Database, Db } from "./types.ts";

export type DatabaseSource = PostgresSource | { dataDir: string };

/** Opens a PostgreSQL server or the embedded database, and brings its tables up to date. */
export function openDatabase(source: DatabaseSource, options: DatabaseOptions = {}): Promise<Database> {
  return "url" in source ? openPostgres(source, options) : openEmbedded(source.dataDir, options);
}
