import { eq } from "drizzle-orm";
import { getTableConfig } from "drizzle-orm/pg-core";
import type { Db } from "../db/database.ts";
import {
  boards,
  credits,
  history,
  illuminations,
  lives,
  presence,
  revivals,
  standings,
  wins,
} from "../db/schema/world.ts";

const OWNED = { boards, wins, illuminations, revivals, lives, credits, standings, history, presence };

/** Every row of the World that names a player, by table and in the order of its key, ready to be JSON. Bits are in base 64. */
export async function exportWorld(db: Db, playerId: string): Promise<Record<string, object[]>> {
  const exported: Record<string, object[]> = {};
  for (const [name, table] of Object.entries(OWNED)) {
    const key = getTableConfig(table).primaryKeys.flatMap(({ columns }) => columns);
    const rows = await db
      .select()
      .from(table)
      .where(eq(table.playerId, playerId))
      .orderBy(...key);
    exported[name] = rows.map(({ playerId: _, ...row }) =>
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, plain(value)])),
    );
  }
  return exported;
}

function plain(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  return value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value;
}
