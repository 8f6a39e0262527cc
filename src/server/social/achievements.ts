import { eq } from "drizzle-orm";
import { ACHIEVEMENTS } from "../../protocol/achievementCatalogue.ts";
import type { Achievement, AchievementProgress } from "../../protocol/achievements.ts";
import type { Db } from "../db/database.ts";
import { achievements } from "../db/schema/social.ts";
import { type Facts, factsOf } from "./facts.ts";

/** Awards what the player has earned and does not hold yet, and answers those. Nothing is ever taken back. */
export async function awardAchievements(tx: Db, playerId: string, now: Date): Promise<Achievement[]> {
  return awardForFacts(tx, playerId, now, await factsOf(tx, playerId));
}

/** The same for a caller who knows which facts have changed, and perhaps what the player holds. */
export async function awardForFacts(
  tx: Db,
  playerId: string,
  now: Date,
  facts: Partial<Facts>,
  held: readonly string[] = [],
): Promise<Achievement[]> {
  const reached = ACHIEVEMENTS.filter(
    ({ id, fact, goal }) => (facts[fact] ?? 0) >= goal && !held.includes(id),
  );
  if (reached.length === 0) return [];
  const added = await tx
    .insert(achievements)
    .values(reached.map(({ id }) => ({ playerId, achievement: id, earnedAt: now })))
    .onConflictDoNothing()
    .returning({ id: achievements.achievement });
  return reached
    .filter(({ id }) => added.some((row) => row.id === id))
    .map(({ id, name, text, icon, grade }) => ({ id, name, text, icon, grade }));
}

export async function achievementsOf(db: Db, playerId: string, facts: Facts): Promise<AchievementProgress[]> {
  const held = await db.select().from(achievements).where(eq(achievements.playerId, playerId));
  return ACHIEVEMENTS.map(({ fact, ...achievement }) => {
    const earnedAt = held.find((row) => row.achievement === achievement.id)?.earnedAt.toISOString() ?? null;
    const { goal } = achievement;
    return { ...achievement, earnedAt, progress: earnedAt ? goal : Math.min(facts[fact], goal) };
  });
}
