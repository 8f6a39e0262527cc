import { type SQL, sql } from "drizzle-orm";
import { wins } from "../db/schema/world.ts";
import { type Step, step } from "../db/steps.ts";
import { type Facts, WIN_TALLIES } from "../social/facts.ts";

export type Entry = Omit<typeof wins.$inferSelect, "firstClear">;

const TALLIED = sql`tier, attempt, lives_spent, recordable, elapsed_ms, first_clear`;

function entering(name: string, firstClear: SQL): (win: Entry) => Step {
  return step<Entry>(
    name,
    (win) => sql`
      won as (
        insert into ${wins} (player_id, week_id, tile, tier, points, credits, attempt, log, elapsed_ms, three_bv,
          lives_spent, recordable, late, won_at, first_clear)
        values (${win.playerId}, ${win.weekId}, ${win.tile}, ${win.tier}, ${win.points}, ${win.credits},
          ${win.attempt}, ${win.log}, ${win.elapsedMs}, ${win.threeBV}, ${win.livesSpent}, ${win.recordable},
          ${win.late}, ${win.wonAt}, ${firstClear})
        returning ${TALLIED}
      )`,
  );
}

const enteringOnTime = entering("win", sql`(select won_by = 1 from shared)`);
const enteringLate = entering("late win", sql`false`);

/** One that is on time goes after `countingOnTile`, which says whether it is the first. */
export function enteringWin(win: Entry): Step {
  return win.late ? enteringLate(win) : enteringOnTime(win);
}

export interface Tallied {
  firstClear: boolean;
  tallies: Partial<Facts>;
}

/** Ends the statement that enters a win, and counts that one with the player's others. */
export const tallyingWins = step<{ playerId: string }>(
  "tallies",
  ({ playerId }) => sql`
    select (select first_clear from won) as "firstClear", json_build_object(${WIN_TALLIES}) as tallies
    from (select ${TALLIED} from ${wins} where player_id = ${playerId} union all table won) as all_wins`,
);
