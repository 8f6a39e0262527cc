import { type CheckedBoard, isPossibleTime } from "../../games/world/rules/checkBoard.ts";
import { creditsFor } from "../../games/world/rules/credits.ts";
import { hasUsedFirstTry } from "../../games/world/rules/precedence.ts";
import { ofTier } from "../../mapmaking/worldMap.ts";
import { statisticsOf } from "../../minefield/statistics.ts";
import type { Reward, StoredBoard, Week } from "../../protocol/world.ts";
import type { PlayerRow } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { illuminations, wins } from "../db/schema/world.ts";
import { awardAchievements } from "../social/achievements.ts";
import { enterRecord } from "../social/records.ts";
import { onTile } from "./keys.ts";
import { readSettings } from "./settings.ts";
import { countOnTile } from "./sharedPicture.ts";
import { addToWeek } from "./standings.ts";
import { addCredits } from "./supplies.ts";

interface Win {
  week: Week;
  running: boolean;
  board: StoredBoard;
  /** The board that the server held until now, which may be another device's. */
  stored: StoredBoard | undefined;
  checked: CheckedBoard;
  now: Date;
}

/** Pays for a checked win of a tile that the player had not won. */
export async function awardWin(
  tx: Db,
  player: PlayerRow,
  { week, running, board, stored, checked: { game, tier }, now }: Win,
): Promise<{ pointsAwarded: number; reward: Reward }> {
  const { tile, attempt, log, elapsedMs } = board;
  const key = { playerId: player.id, weekId: week.id, tile };
  const [illumination] = await tx.select().from(illuminations).where(onTile(illuminations, key));
  const points = ofTier(week.tiers, tier).points - (illumination?.points ?? 0);
  const { newcomer } = await addToWeek(tx, player, { week, running, tiles: [tile], points });

  const earned = creditsFor(tier, await readSettings(tx));
  if (earned) await addCredits(tx, player.id, earned);

  const statistics = statisticsOf(game);
  const livesSpent = game.moves.filter(({ kind }) => kind === "revive").length;
  const possible = isPossibleTime(statistics, now.getTime() - Date.parse(week.startsAt));
  const shared = running
    ? await countOnTile(tx, key, { litBy: illumination ? 0 : 1, wonBy: 1, newcomers: Number(newcomer) })
    : null;
  const reward = { credits: earned?.count ?? 0, firstClear: shared?.wonBy === 1, late: !running };
  const firstTry = !hasUsedFirstTry(board) && !(stored && hasUsedFirstTry(stored));
  const recordable = running && firstTry && possible;
  const clear = { tier, elapsedMs, threeBV: statistics.threeBV, recordable };
  await tx.insert(wins).values({ ...key, ...reward, ...clear, points, attempt, log, livesSpent, wonAt: now });
  await enterRecord(tx, player, clear);

  const achievements = await awardAchievements(tx, player.id, now);
  return { pointsAwarded: points, reward: { ...reward, achievements } };
}
