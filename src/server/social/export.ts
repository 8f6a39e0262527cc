import { eq, getTableColumns } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { achievements, dailyRuns, dailySeeds, scores } from "../db/schema/social.ts";

/** All that the rankings hold about a player. */
export async function exportSocial(
  db: Db,
  playerId: string,
): Promise<Record<"scores" | "achievements" | "dailyRuns", object[]>> {
  return {
    scores: await db.select().from(scores).where(eq(scores.playerId, playerId)).orderBy(scores.ladder),
    achievements: await db
      .select()
      .from(achievements)
      .where(eq(achievements.playerId, playerId))
      .orderBy(achievements.earnedAt, achievements.achievement),
    dailyRuns: await db
      .select({ ...getTableColumns(dailyRuns), seed: dailySeeds.seed })
      .from(dailyRuns)
      .innerJoin(dailySeeds, eq(dailySeeds.day, dailyRuns.day))
      .where(eq(dailyRuns.playerId, playerId))
      .orderBy(dailyRuns.day),
  };
}
