import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { type Database, type DatabaseSource, openDatabase } from "../../db/database.ts";
import { connectEmbedded } from "../../db/embedded/connection.ts";
import { migrate } from "../../db/migrate.ts";
import { temporaryFolder } from "../../db/testing/folders.ts";
import { blankCluster } from "../../testing/databases.ts";
import { createPostgresDatabase, describeOnPostgres } from "../../testing/postgresDatabases.ts";
import { Trap } from "./Trap.ts";

type Work<T> = (database: Database) => Promise<T>;

/** A database that outlives the processes that serve it. */
export interface Store {
  source: DatabaseSource;
  trap: Trap;
  /** Migrates it and works on it, before any server has. */
  prepare<T>(work: Work<T>): Promise<T>;
  /** Reads it as a server left it. */
  inspect<T>(work: Work<T>): Promise<T>;
}

async function using<T>(opening: Promise<Database>, work: Work<T>): Promise<T> {
  const database = await opening;
  return work(database).finally(() => database.close());
}

function storeOf(source: DatabaseSource, trap: Trap, create: () => Promise<Database>): Store {
  return {
    source,
    trap,
    prepare: (work) => using(create(), (database) => migrate(database.db).then(() => work(database))),
    inspect: (work) => using(openDatabase(source, { asFound: true }), work),
  };
}

async function embeddedStore(): Promise<Store> {
  const dataDir = temporaryFolder();
  const cluster = join(dataDir, "database");
  const trap = new Trap(cluster, "current_setting('data_directory')");
  return storeOf({ dataDir }, trap, async () =>
    connectEmbedded({ dataDir: cluster, loadDataDir: await blankCluster() }),
  );
}

async function postgresStore(): Promise<Store> {
  const source = { url: await createPostgresDatabase() };
  const folder = temporaryFolder();
  // PostgreSQL may be running as another user.
  chmodSync(folder, 0o777);
  return storeOf(source, new Trap(folder, `'${folder}'`), () => openDatabase(source));
}

export function describeOnEachStore(title: string, suite: (createStore: () => Promise<Store>) => void): void {
  describe(`${title} (embedded)`, () => suite(embeddedStore));
  describeOnPostgres(`${title} (PostgreSQL)`, () => suite(postgresStore));
}
