import { sql } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { blankCluster } from "../../testing/databases.ts";
import type { Db } from "../database.ts";
import { reasonFor } from "../errors.ts";
import { connectEmbedded } from "./connection.ts";

let db: Db;
beforeAll(async () => {
  const database = await connectEmbedded({ loadDataDir: await blankCluster() });
  db = database.db;
  return () => database.close();
});

const selectOne = async (from: Db) => (await from.execute(sql`select 1 as one`)).rows;

test.each([
  ["query", () => selectOne(db)],
  ["transaction", () => db.transaction(selectOne)],
])("an outer %s inside a transaction is an error, not a deadlock", async (_name, mistake) => {
  const reason = await db.transaction(mistake).catch(reasonFor);
  expect(reason).toMatch(/Query the transaction instead/);
  expect(await selectOne(db)).toEqual([{ one: 1 }]);
});

test("an unrelated query waits for a transaction", async () => {
  const order: string[] = [];
  let begun = () => {};
  const unrelated = new Promise<void>((resolve) => {
    begun = resolve;
  })
    .then(() => selectOne(db))
    .then(() => order.push("query"));

  await db.transaction(async (tx) => {
    begun();
    for (let count = 0; count < 5; count++) await selectOne(tx);
    order.push("transaction");
  });
  await unrelated;
  expect(order).toEqual(["transaction", "query"]);
});

test("work that a transaction starts may query once that transaction is over", async () => {
  let later: Promise<unknown> | undefined;
  const committed: Promise<void> = db.transaction(async () => {
    later = committed.then(() => selectOne(db));
  });
  await committed;
  expect(await later).toEqual([{ one: 1 }]);
});

async function timerFiresDuringQueries(from: Db) {
  let fired = false;
  setTimeout(() => {
    fired = true;
  });
  for (let count = 0; count < 1000 && !fired; count++) await selectOne(from);
  return fired;
}

test("timers fire during a long run of queries, inside a transaction or out", async () => {
  expect(await timerFiresDuringQueries(db)).toBe(true);
  expect(await db.transaction(timerFiresDuringQueries)).toBe(true);
});
