import { and, eq, inArray, sql } from "drizzle-orm";
import type { PlayerRow } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { scores } from "../db/schema/social.ts";
import { type Step, step, together } from "../db/steps.ts";
import { changingCounts } from "./histogram.ts";

/** A row that `lockPlayer` gave in this transaction. */
export type Contender = Pick<PlayerRow, "id" | "guest" | "banned" | "unranked">;

export function isRanked({ guest, banned, unranked }: Omit<Contender, "id">): boolean {
  return !guest && !banned && !unranked;
}

/** For each ladder, what makes the player's new score of the one that they have there. */
export type ScoreChanges = Record<string, (score: number | undefined) => number>;
export type HeldScore = Omit<typeof scores.$inferSelect, "playerId">;

const storing = step<{ playerId: string; rows: string }>(
  "scores",
  ({ playerId, rows }) => sql`
    scored as (
      insert into ${scores} (player_id, ladder, score, listed)
      select ${playerId}::uuid, *
      from json_to_recordset(${rows}::text::json) as given (ladder text, score bigint, listed boolean)
      on conflict (player_id, ladder) do update set score = excluded.score
    )`,
);

/** `held` has the player's scores on at least these ladders. */
export function changingScores(player: Contender, held: HeldScore[], changes: ScoreChanges): (Step | null)[] {
  const moves = Object.entries(changes).flatMap(([ladder, next]) => {
    const old = held.find((row) => row.ladder === ladder);
    const row = { ladder, score: next(old?.score), listed: old?.listed ?? isRanked(player) };
    return row.score === old?.score ? [] : [{ old, row }];
  });
  if (moves.length === 0) return [];
  const counts = moves.flatMap(({ old, row: { ladder, score, listed } }) =>
    listed ? [{ ladder, score, by: 1 }, ...(old ? [{ ladder, score: old.score, by: -1 }] : [])] : [],
  );
  const rows = JSON.stringify(moves.map(({ row }) => row));
  return [storing({ playerId: player.id, rows }), changingCounts(counts)];
}

export async function changeScores(tx: Db, player: Contender, changes: ScoreChanges): Promise<void> {
  const held = await tx
    .select()
    .from(scores)
    .where(and(eq(scores.playerId, player.id), inArray(scores.ladder, Object.keys(changes))));
  await together(tx, changingScores(player, held, changes));
}
