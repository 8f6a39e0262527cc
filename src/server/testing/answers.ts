import { sql } from "drizzle-orm";
import type { LightMyRequestResponse } from "fastify";
import type { Db } from "../db/database.ts";

/** The error code of an answer, or else its status. */
export async function verdict(answer: LightMyRequestResponse | Promise<LightMyRequestResponse>) {
  const response = await answer;
  return response.statusCode < 400 ? response.statusCode : response.json().error.code;
}

/** Every row of every table, as text, by table. */
export async function dumpOf(db: Db): Promise<Record<string, string[]>> {
  const tables = await db
    .select({ name: sql<string>`table_name` })
    .from(sql`information_schema.tables`)
    .where(sql`table_schema = 'underfoot'`);
  const dump: Record<string, string[]> = {};
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    for (const { name } of tables) {
      const rows = await tx
        .select({ text: sql<string>`t::text` })
        .from(sql`underfoot.${sql.identifier(name)} t`);
      dump[name] = rows.map(({ text }) => text).sort();
    }
  });
  return dump;
}
