import { eq } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { achievements } from "../db/schema/social.ts";
import { awardAchievements } from "./achievements.ts";

/** Brings a guest's achievements, records and Daily runs to an account. It goes after `mergeWorld`. */
export async function mergeSocial(
  tx: Db,
  { from, into }: { from: string; into: string },
  now: Date,
): Promise<void> {
  const earned = await tx.select().from(achievements).where(eq(achievements.playerId, from));
  if (earned.length > 0) {
    await tx
      .insert(achievements)
      .values(earned.map((row) => ({ ...row, playerId: into })))
      .onConflictDoNothing();
  }
  await awardAchievements(tx, into, now);
}
