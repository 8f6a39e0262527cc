// A statement costs more to send than a small write does to make, so writes that belong together go as one.
import { type Column, type SQL, type SQLChunk, sql } from "drizzle-orm";
import { preparedSql } from "./prepared.ts";
import type { Db } from "./types.ts";

/** A part of a statement, with the rows that it is to write. */
export interface Step {
  name: string;
  text: SQL;
  rows: object[];
}

/** What a step's SQL is made from. */
interface Given {
  /** Its rows, as a table called `given`. */
  given: SQL;
  /** The names of that table's columns. */
  names: SQL;
  /** For an upsert: sets each of those columns to what was given. */
  replacing: SQL;
}

/** The query that ends a statement, and may read what its steps return. */
export interface Ending {
  name: string;
  text: SQL;
}

/** `build` gives one or more entries of a `with` list. No two steps may share a name. */
export function step<Row extends object>(
  name: string,
  columns: Record<keyof Row, Column>,
  build: (given: Given) => SQL,
): (rows: readonly Row[]) => Step {
  const entries = Object.entries(columns) as [keyof Row, Column][];
  const list = (each: (id: SQLChunk, column: Column) => SQLChunk): SQL =>
    sql.join(
      entries.map(([, column]) => each(sql.identifier(column.name), column)),
      sql`, `,
    );
  const types = list((id, column) => sql`${id} ${sql.raw(column.getSQLType())}`);
  const text = build({
    given: sql`json_to_recordset(${sql.placeholder(name)}::text::json) as given (${types})`,
    names: list((id) => id),
    replacing: list((id) => sql`${id} = excluded.${id}`),
  });

  function inJson(row: Row): object {
    const fields: Record<string, unknown> = {};
    for (const [key, column] of entries) {
      const value = row[key];
      fields[column.name] = value instanceof Uint8Array ? `\\x${Buffer.from(value).toString("hex")}` : value;
    }
    return fields;
  }
  return (rows) => ({ name, text, rows: rows.map(inJson) });
}

const NOTHING: Ending = { name: "nothing", text: sql`select` };
const statements = new Map<string, (db: Db, values: Record<string, string>) => Promise<unknown[]>>();

/** Makes the writes in one statement. None sees another's changes, except in the rows that it returns. */
export async function together<Row>(tx: Db, steps: Step[], ending: Ending = NOTHING): Promise<Row[]> {
  if (steps.every(({ rows }) => rows.length === 0)) return [];
  const key = [...steps, ending].map(({ name }) => name).join();
  const texts = steps.map(({ text }) => text);
  const run = statements.get(key) ?? preparedSql(() => sql`with ${sql.join(texts, sql`, `)} ${ending.text}`);
  statements.set(key, run);
  const values = Object.fromEntries(steps.map(({ name, rows }) => [name, JSON.stringify(rows)]));
  return (await run(tx, values)) as Row[];
}
