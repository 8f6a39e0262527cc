import { and, eq, notInArray, sql } from "drizzle-orm";
import { lockPlayer } from "../auth/players.ts";
import { enterRun } from "../daily/ranking.ts";
import type { Db } from "../db/database.ts";
import { achievements, dailyRuns } from "../db/schema/social.ts";
import { awardAchievements } from "./achievements.ts";
import { bestClears, recordChanges } from "./records.ts";
import { type Contender, changeScores } from "./scores.ts";

/** Brings a guest's records, Daily runs and achievements to an account. It goes after `mergeWorld`. */
export async function mergeSocial(
  tx: Db,
  { from, into }: { from: string; into: string },
  now: Date,
): Promise<void> {
  const account = await lockPlayer(tx, into);
  for (const clear of await bestClears(tx, [into]))
    await changeScores(tx, account, recordChanges({ ...clear, recordable: true }));
  await moveRuns(tx, from, account);
  await copyAchievements(tx, from, into);
  await awardAchievements(tx, into, now);
}

/** A day that the account has already started stays as it is, or a guest would be a second try. */
async function moveRuns(tx: Db, from: string, account: Contender): Promise<void> {
  const taken = tx.select({ day: dailyRuns.day }).from(dailyRuns).where(eq(dailyRuns.playerId, account.id));
  const moved = await tx
    .update(dailyRuns)
    .set({ playerId: account.id })
    .where(and(eq(dailyRuns.playerId, from), notInArray(dailyRuns.day, taken)))
    .returning();
  for (const run of moved) await enterRun(tx, account, run);
}

async function copyAchievements(tx: Db, from: string, into: string): Promise<void> {
  const earned = await tx.select().from(achievements).where(eq(achievements.playerId, from));
  if (earned.length === 0) return;
  await tx
    .insert(achievements)
    .values(earned.map((row) => ({ ...row, playerId: into })))
    .onConflictDoUpdate({
      target: [achievements.playerId, achievements.achievement],
      set: { earnedAt: sql`least(${achievements.earnedAt}, excluded.earned_at)` },
    });
}
