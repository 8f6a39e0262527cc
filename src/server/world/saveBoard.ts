import { sql } from "drizzle-orm";
import { LATE_SAVE_MS } from "../../games/world/rules/calendar.ts";
import { type CheckedBoard, checkBoard, isPossibleTime } from "../../games/world/rules/checkBoard.ts";
import { replaces } from "../../games/world/rules/precedence.ts";
import { ofTier } from "../../mapmaking/worldMap.ts";
import { packBits } from "../../minefield/bits.ts";
import { FLAGGED, OPEN } from "../../minefield/game.ts";
import { statisticsOf } from "../../minefield/statistics.ts";
import type { BoardWrite, StoredBoard, Week, WriteResult } from "../../protocol/world.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { boards, standings, wins } from "../db/schema/world.ts";
import { ApiError } from "../http/errors.ts";
import { type BoardKey, isStandingOf, storedBoard } from "./progress.ts";
import { weekById } from "./weeks.ts";

interface Save {
  key: BoardKey;
  week: Week;
  write: BoardWrite;
  checked: CheckedBoard;
  now: Date;
}

export async function saveBoard(context: Context, key: BoardKey, write: BoardWrite): Promise<WriteResult> {
  const now = context.now();
  const week = await weekById(context, key.weekId);
  if (now.getTime() > Date.parse(week.endsAt) + LATE_SAVE_MS) {
    throw new ApiError("week_closed", "That week ended more than seven days ago.");
  }
  const checked = checkBoard(week, key.tile, write);
  if ("refused" in checked) throw new ApiError(checked.refused, checked.reason);
  const save: Save = { key, week, write, checked, now };

  return context.db.transaction(async (tx) => {
    await lockStanding(tx, key);
    const stored = await storedBoard(tx, key);
    if (stored && isRetry(write, stored)) return { outcome: "saved", board: stored, pointsAwarded: 0 };
    if (stored && !replaces(write, stored)) return { outcome: "superseded", board: stored, pointsAwarded: 0 };

    const board = await storeSnapshot(tx, save, (stored?.revision ?? 0) + 1);
    return { outcome: "saved", board, pointsAwarded: write.status === "won" ? await awardWin(tx, save) : 0 };
  });
}

function isRetry(write: BoardWrite, stored: StoredBoard): boolean {
  return write.writeId === stored.writeId && write.attempt === stored.attempt && write.log === stored.log;
}

/** Makes one player's writes take turns. The board's own row cannot do that, as it may not exist yet. */
async function lockStanding(tx: Db, { playerId, weekId }: BoardKey): Promise<void> {
  await tx
    .insert(standings)
    .values({ playerId, weekId, points: 0, tilesLit: 0 })
    .onConflictDoUpdate({ target: [standings.playerId, standings.weekId], set: { playerId } });
}

async function storeSnapshot(
  tx: Db,
  { key, write, checked, now }: Save,
  revision: number,
): Promise<StoredBoard> {
  const { game, elapsedMs } = checked;
  const { attempt, status, log, writeId } = write;
  const board = { attempt, status, log, writeId, elapsedMs, revision };
  const snapshot = {
    ...board,
    mines: packBits(game.mines, (mine) => mine === 1),
    revealed: packBits(game.covers, (cover) => cover === OPEN),
    flagged: packBits(game.covers, (cover) => cover === FLAGGED),
    flagCount: game.flagCount,
    revealedCount: game.openCount,
    firstCell: game.firstCell,
    hitCell: game.hitCell,
    updatedAt: now,
  };
  await tx
    .insert(boards)
    .values({ ...key, ...snapshot })
    .onConflictDoUpdate({ target: [boards.playerId, boards.weekId, boards.tile], set: snapshot });
  return { ...board, tile: key.tile };
}

async function awardWin(tx: Db, { key, week, write, checked, now }: Save): Promise<number> {
  const { game, tier, elapsedMs } = checked;
  const { points } = ofTier(week.tiers, tier);
  const statistics = statisticsOf(game);
  const onTime = now.getTime() < Date.parse(week.endsAt);
  const recordable = onTime && isPossibleTime(statistics, now.getTime() - Date.parse(week.startsAt));

  const { threeBV } = statistics;
  const entered = await tx
    .insert(wins)
    .values({
      ...key,
      tier,
      points,
      attempt: write.attempt,
      elapsedMs,
      threeBV,
      recordable,
      wonAt: now,
      log: write.log,
      credits: 0,
      livesSpent: 0,
      firstClear: false,
      late: !onTime,
    })
    .onConflictDoNothing()
    .returning({ tile: wins.tile });
  if (entered.length === 0) return 0;

  await tx
    .update(standings)
    .set({ points: sql`${standings.points} + ${points}`, tilesLit: sql`${standings.tilesLit} + 1` })
    .where(isStandingOf(key));
  return points;
}
