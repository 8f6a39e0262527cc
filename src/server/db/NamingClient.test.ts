import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createPostgresDatabase, describeOnPostgres, openInstance } from "../testing/postgresDatabases.ts";
import { preparedSql } from "./prepared.ts";

// The pooler's test shows the other case: there, a statement that kept its name would fail.
describeOnPostgres("a direct connection", () => {
  test("keeps a statement between transactions, and parses it once", async () => {
    const { db } = await openInstance(await createPostgresDatabase());
    const double = preparedSql(({ number }) => sql`select 2 * ${number}::int as doubled`);
    expect(await double(db, { number: 2 })).toEqual([{ doubled: 4 }]);
    expect(await db.transaction((tx) => double(tx, { number: 3 }))).toEqual([{ doubled: 6 }]);
    const { rows } = await db.execute("select statement from pg_prepared_statements");
    expect(rows).toEqual([{ statement: "select 2 * $1::int as doubled" }]);
  });
});
