// Drizzle takes longer to build a query than PostgreSQL does to run a simple one, so those that every save needs
// are built once. Each has a name, under which a connection that no pooler stands in keeps its plan.
import { type SQL, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Db } from "./types.ts";

/** Stand-ins for the values that a query will be given. Those reach the driver as they are. */
export type Slots<Values> = Record<keyof Values, SQL>;

interface Runnable<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

let count = 0;
const newName = (): string => `underfoot_${++count}`;

function newSlots<Values>(): Slots<Values> {
  return new Proxy({} as Slots<Values>, { get: (_, name) => sql`${sql.placeholder(String(name))}` });
}

/** An array whose length the planner cannot see, so that it keeps one plan instead of making one for each call. */
export function hiddenArray(slot: SQL, type: "uuid" | "int" | "text"): SQL {
  return sql`(select ${slot}::${sql.raw(type)}[])`;
}

/** A query from Drizzle's builder, which ties it to a connection. */
export function prepared<Values extends object, Result>(
  build: (db: Db, slots: Slots<Values>) => { prepare(name: string): Runnable<Result> },
): (db: Db, values: Values) => Promise<Result> {
  const name = newName();
  const built = new WeakMap<object, Runnable<Result>>();
  return (db, values) => {
    const query = built.get(db._.session) ?? build(db, newSlots()).prepare(name);
    built.set(db._.session, query);
    return query.execute(values as Record<string, unknown>);
  };
}

/** The same for one written in SQL. */
export function preparedSql<Values extends object, Row = never>(
  build: (slots: Slots<Values>) => SQL,
): (db: Db, values: Values) => Promise<Row[]> {
  const name = newName();
  const text = new PgDialect().sqlToQuery(build(newSlots()));
  return async (db, values) => {
    const query = db._.session.prepareQuery(text, undefined, name, false) as Runnable<{ rows: Row[] }>;
    return (await query.execute(values as Record<string, unknown>)).rows;
  };
}
