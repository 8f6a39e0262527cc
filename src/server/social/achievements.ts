import type { Achievement } from "../../protocol/social.ts";
import type { Db } from "../db/database.ts";

/** Awards what the player has earned and does not hold yet, and answers those. */
export async function awardAchievements(_tx: Db, _playerId: string, _now: Date): Promise<Achievement[]> {
  return [];
}
