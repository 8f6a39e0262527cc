import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../testing/databases.ts";
import { createPostgresDatabase, describeOnPostgres, openInstance } from "../testing/postgresDatabases.ts";
import type { Db } from "./database.ts";
import { lockUntilCommit } from "./locks.ts";

async function advisoryLocks(db: Db) {
  const { rows } = await db.execute<{ granted: boolean }>(sql`
    select granted from pg_locks
    where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())
    order by granted desc`);
  return rows.map((row) => (row.granted ? "held" : "awaited"));
}

describeOnEachDatabase("a lock", (open) => {
  test("lasts as long as its transaction, and each name is a lock of its own", async () => {
    const { db } = await open();
    await db.transaction(async (tx) => {
      await lockUntilCommit(tx, "rotation");
      await lockUntilCommit(tx, "migrations");
      expect(await advisoryLocks(tx)).toEqual(["held", "held"]);
    });
    expect(await advisoryLocks(db)).toEqual([]);
  });
});

describeOnPostgres("a lock between instances", () => {
  test("makes the second wait for the first to commit", async () => {
    const url = await createPostgresDatabase();
    const [first, second] = [await openInstance(url), await openInstance(url)];
    let waiting: Promise<void> | undefined;
    await first.db.transaction(async (tx) => {
      await lockUntilCommit(tx, "rotation");
      waiting = second.db.transaction((other) => lockUntilCommit(other, "rotation"));
      await expect.poll(() => advisoryLocks(tx), { timeout: 30_000 }).toEqual(["held", "awaited"]);
    });
    await waiting;
    expect(await advisoryLocks(first.db)).toEqual([]);
  });
});
