import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { preparedSql } from "../db/prepared.ts";
import { scoreCounts } from "../db/schema/social.ts";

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

const foldIn = preparedSql<{ changes: string }>(
  ({ changes }) => sql`
    with changes as (
      select ladder, width, score & -width::bigint as score, sum("by") as players
      from json_to_recordset(${changes}::text::json) as change (ladder text, score bigint, "by" int),
        unnest(array[1, ${BAND}]::smallint[]) as width
      group by 1, 2, 3 having sum("by") <> 0
    ), taken as (
      delete from ${scoreCounts} where id = any (array(
        select free.id from changes, lateral (
          select id from ${scoreCounts}
          where ladder = changes.ladder and width = changes.width and score = changes.score
          for update skip locked
        ) as free
      ))
      returning ladder, width, score, players
    )
    insert into ${scoreCounts} (ladder, width, score, players)
    select ladder, width, score, sum(players) from (table taken union all table changes) as parts
    group by ladder, width, score having sum(players) <> 0`,
);

/**
 * Folds each change into the rows for its score that no other transaction holds, and leaves one row in their
 * place. As it never waits, players on the same score neither queue nor deadlock.
 */
export async function changeCounts(tx: Db, changes: readonly CountChange[]): Promise<void> {
  if (changes.length > 0) await foldIn(tx, { changes: JSON.stringify(changes) });
}
