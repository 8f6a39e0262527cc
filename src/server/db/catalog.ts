// What the database says about Underfoot's tables, for code that must cover those which are added later.
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "./types.ts";

type Column = { name: string; type: string };
export type Table = { name: string; columns: Column[] };
export type ForeignKey = { name: string; table: string; column: string; target: string; definition: string };

export function tableNamed(name: string): SQL {
  return sql`underfoot.${sql.identifier(name)}`;
}

/** Every table but the list of migrations, with the columns that can be written. */
export async function tablesOf(db: Db): Promise<Table[]> {
  const { rows } = await db.execute<Table>(sql`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = to_regnamespace('underfoot') and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

/** A key of several columns is named by its first. */
export async function foreignKeysOf(db: Db): Promise<ForeignKey[]> {
  const { rows } = await db.execute<ForeignKey>(sql`
    select conname as name, source.relname as table, attname as column, target.relname as target,
      pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint
      join pg_class source on source.oid = conrelid
      join pg_class target on target.oid = confrelid
      join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where connamespace = to_regnamespace('underfoot') and contype = 'f'
    order by conname`);
  return rows;
}
