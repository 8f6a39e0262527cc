import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { type BulkWrite, bulkWrite } from "../db/bulkWrites.ts";
import { scoreCounts } from "../db/schema/rankings.ts";

/**
 * Scores are counted one by one, and again in bands of this many. A rank sums the bands above and the scores in
 * its own, so it stays cheap where nearly every player has a score of their own, as with times.
 * Stored rows depend on this width, so changing it needs a migration.
 */
export const BAND = 256;

export interface CountChange {
  ladder: string;
  score: number;
  by: number;
}

/** The lowest score in a score's band. */
export function bandOf(score: SQL): SQL {
  return sql`(${score} & ${-BAND}::bigint)`;
}

type Count = Omit<typeof scoreCounts.$inferSelect, "id">;
const { id: _, ...COUNTED } = getTableColumns(scoreCounts);

// Totals are looked up in a JSON object. A search of `changes` for each would be quadratic, and a merge has thousands.
const foldIn = bulkWrite<Count>(
  "counts",
  COUNTED,
  ({ given }) => sql`
    changes as (
      select given.*, free.id, free.players + given.players as total
      from ${given}
      left join lateral (
        select id, players from ${scoreCounts}
        where ladder = given.ladder and width = given.width and score = given.score
        limit 1 for update skip locked
      ) as free on true
    ), recounted as (
      update ${scoreCounts} as counted
      set players = ((select jsonb_object_agg(id, total) from changes where total <> 0) -> counted.id::text)::int
      where id = any (array(select id from changes where total <> 0))
    ), emptied as (
      delete from ${scoreCounts} where id = any (array(select id from changes where total = 0))
    ), counted as (
      insert into ${scoreCounts} (ladder, width, score, players)
      select ladder, width, score, players from changes where id is null
    )`,
);

/**
 * Folds each change into a row for its score that no other transaction holds, or else adds a row. As it never
 * waits, players on the same score neither queue nor deadlock.
 */
export function histogramWrite(changes: readonly CountChange[]): BulkWrite {
  const rows = new Map<string, Count>();
  for (const { ladder, score: exact, by } of changes) {
    for (const width of [1, BAND]) {
      const score = Math.floor(exact / width) * width;
      const key = [ladder, width, score].join();
      rows.set(key, { ladder, width, score, players: (rows.get(key)?.players ?? 0) + by });
    }
  }
  return foldIn([...rows.values()].filter(({ players }) => players !== 0));
}
