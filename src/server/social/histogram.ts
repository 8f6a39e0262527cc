import { sql } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { scoreCounts } from "../db/schema/social.ts";

export interface CountChange {
  ladder: string;
  score: number;
  by: number;
}

/**
 * Folds each change into the rows for its score that no other transaction holds, and leaves one row in their
 * place. As it never waits, players on the same score neither queue nor deadlock.
 */
export async function changeCounts(tx: Db, changes: readonly CountChange[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.execute(sql`
    with changes as (
      select * from jsonb_to_recordset(${JSON.stringify(changes)}::text::jsonb)
        as change (ladder text, score bigint, "by" int)
    ), taken as (
      delete from ${scoreCounts} where id = any (array(
        select free.id from changes, lateral (
          select id from ${scoreCounts} where ladder = changes.ladder and score = changes.score
          for update skip locked
        ) as free
      ))
      returning ladder, score, players
    )
    insert into ${scoreCounts} (ladder, score, players)
    select ladder, score, sum(players) from (table taken union all table changes) as parts
    group by ladder, score having sum(players) <> 0`);
}
