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
      select * from json_to_recordset(${changes}::text::json)
        as change (ladder text, width smallint, score bigint, players int)
    ), taken as (
      delete from ${scoreCounts} where id = any (array(
        select free.id from changes, lateral (
          select id from ${scoreCounts}
          where ladder = changes.ladder and width = changes.width and score = changes.score
          for update skip locked
        ) as free
      ))
      returning ladder, width, score, players
    ), counted as (
      insert into ${scoreCounts} (ladder, width, score, players)
      select ladder, width, score, sum(players) from (table taken union all table changes) as parts
      group by ladder, width, score having sum(players) <> 0
    )`,
);

/**
 * Folds each change into the rows for its score that no other transaction holds, and leaves one row in their
 * place. As it never waits, players on the same score neither queue nor deadlock.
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
