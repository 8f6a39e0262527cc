import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Place } from "../../protocol/daily.ts";
import type { Db } from "../db/database.ts";
import { scoreCounts, scores } from "../db/schema/social.ts";

export interface Standing {
  score: number;
  listed: boolean;
  place: Place;
}

/** "Top N%" is rounded up, so it never flatters, and the last of all is in the top 100%. */
export function toPlace(rank: number, of: number): Place {
  return { rank, of, topPercent: Math.ceil((100 * rank) / of) };
}

/** A sum over the histogram, whose cost follows the number of different scores and not of players. */
function playersWith(condition: SQL = sql`true`): SQL<number> {
  return sql<number>`coalesce(sum(${scoreCounts.players}) filter (where ${condition}), 0)::int`;
}

export async function playersOn(db: Db, ladder: string): Promise<number> {
  const [row] = await db
    .select({ players: playersWith() })
    .from(scoreCounts)
    .where(eq(scoreCounts.ladder, ladder));
  return row?.players ?? 0;
}

/** A player's standing on each of these ladders that they are on. One who is not listed is placed as if they were. */
export async function standingsOf(
  db: Db,
  playerId: string,
  ladders: string[],
): Promise<Map<string, Standing>> {
  const rows = await db
    .select({
      ladder: scores.ladder,
      score: scores.score,
      listed: scores.listed,
      ahead: playersWith(sql`${scoreCounts.score} > ${scores.score}`),
      players: playersWith(),
    })
    .from(scores)
    .leftJoin(scoreCounts, eq(scoreCounts.ladder, scores.ladder))
    .where(and(eq(scores.playerId, playerId), inArray(scores.ladder, ladders)))
    .groupBy(scores.playerId, scores.ladder);
  return new Map(
    rows.map(({ ladder, score, listed, ahead, players }) => [
      ladder,
      { score, listed, place: toPlace(ahead + 1, listed ? players : players + 1) },
    ]),
  );
}

export function publicPlace(standing: Standing | undefined): Place | null {
  return standing?.listed ? standing.place : null;
}
