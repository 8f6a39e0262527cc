import { and, eq, inArray, sql } from "drizzle-orm";
import type { PlayerRow } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { scores } from "../db/schema/social.ts";
import { changeCounts } from "./histogram.ts";

/** A row that `lockPlayer` gave in this transaction. */
export type Contender = Pick<PlayerRow, "id" | "guest" | "banned" | "unranked">;

export function isRanked({ guest, banned, unranked }: Omit<Contender, "id">): boolean {
  return !guest && !banned && !unranked;
}

/** Gives the player, on each ladder, the score that `next` makes of the one that they have there. */
export async function changeScores(
  tx: Db,
  player: Contender,
  ladders: string[],
  next: (score: number | undefined) => number,
): Promise<void> {
  const held = await tx
    .select()
    .from(scores)
    .where(and(eq(scores.playerId, player.id), inArray(scores.ladder, ladders)));

  const moves = ladders.flatMap((ladder) => {
    const old = held.find((row) => row.ladder === ladder);
    const row = {
      playerId: player.id,
      ladder,
      score: next(old?.score),
      listed: old?.listed ?? isRanked(player),
    };
    return row.score === old?.score ? [] : [{ old, row }];
  });
  if (moves.length === 0) return;

  await tx
    .insert(scores)
    .values(moves.map(({ row }) => row))
    .onConflictDoUpdate({ target: [scores.playerId, scores.ladder], set: { score: sql`excluded.score` } });
  await changeCounts(
    tx,
    moves.flatMap(({ old, row: { ladder, score, listed } }) =>
      listed ? [{ ladder, score, by: 1 }, ...(old ? [{ ladder, score: old.score, by: -1 }] : [])] : [],
    ),
  );
}
