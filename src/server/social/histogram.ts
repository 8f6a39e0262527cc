import { type SQL, sql } from "drizzle-orm";
import { scoreCounts } from "../db/schema/social.ts";
import { type Step, step } from "../db/steps.ts";

/**
 * Scores are counted one by one, and again in bands of this many. A rank sums the bands above and the scores in
 * its own, so it stays cheap where nearly every player has a score of their own, as with times. It is stored.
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

const foldIn = step<{ changes: string }>(
  "counts",
  ({ changes }) => sql`
    changes as (
      select change.*, free.id, free.players + change.players as total
      from json_to_recordset(${changes}::text::json)
        as change (ladder text, width smallint, score bigint, players int)
      left join lateral (
        select id, players from ${scoreCounts}
        where ladder = change.ladder and width = change.width and score = change.score
        limit 1 for update skip locked
      ) as free on true
    ), recounted as (
      update ${scoreCounts} as counted set players = (select total from changes where id = counted.id)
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
export function changingCounts(changes: readonly CountChange[]): Step | null {
  const rows = new Map<string, Omit<typeof scoreCounts.$inferSelect, "id">>();
  for (const { ladder, score: exact, by } of changes) {
    for (const width of [1, BAND]) {
      const score = Math.floor(exact / width) * width;
      const key = [ladder, width, score].join();
      rows.set(key, { ladder, width, score, players: (rows.get(key)?.players ?? 0) + by });
    }
  }
  const changed = [...rows.values()].filter(({ players }) => players !== 0);
  return changed.length > 0 ? foldIn({ changes: JSON.stringify(changed) }) : null;
}
