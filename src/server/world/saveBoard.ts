import { type CheckedBoard, checkBoard } from "../../games/world/rules/checkBoard.ts";
import { replaces } from "../../games/world/rules/precedence.ts";
import { revivedLog } from "../../games/world/rules/revival.ts";
import {
  type BoardWrite,
  MAX_LOG_LENGTH,
  type Revival,
  type StoredBoard,
  type Week,
  type WriteResult,
} from "../../protocol/world.ts";
import { lockPlayer } from "../auth/players.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { together } from "../db/steps.ts";
import { ApiError } from "../http/errors.ts";
import type { Contender } from "../social/scores.ts";
import { awardWin } from "./awardWin.ts";
import type { TileKey } from "./keys.ts";
import { rememberingGenerators } from "./knownMines.ts";
import { holdPosition, lockCallingWinner, lockWinner } from "./position.ts";
import { lockBoard } from "./progress.ts";
import { payForRevival, refuseUnpaidRevivals, undoneMoves } from "./revivals.ts";
import { arraysOf, storingSnapshot } from "./snapshots.ts";
import { knownOpenWeek, weekTakingBoards } from "./weeks.ts";

interface Save {
  key: TileKey;
  week: Week;
  write: BoardWrite;
  /** Whether the player asks to spend a life on the revival that ends the log. */
  reviving: boolean;
}

export async function saveBoard(context: Context, key: TileKey, write: BoardWrite): Promise<WriteResult> {
  return save(context, { key, week: await weekTakingBoards(context, key.weekId), write, reviving: false });
}

/**
 * Spends a life and stores the revived board together, so a lost answer loses no life. If another device has
 * moved the tile on, nothing is spent.
 */
export async function reviveBoard(context: Context, key: TileKey, lost: Revival): Promise<WriteResult> {
  const week = await weekTakingBoards(context, key.weekId);
  const revived = revivedLog(week, key.tile, lost);
  if ("refused" in revived) throw new ApiError(revived.refused, revived.reason);
  if (revived.log.length > MAX_LOG_LENGTH)
    throw new ApiError("bad_log", "The log has no room for a revival.");

  const board = { attempt: lost.attempt, log: revived.log };
  const writeId = `revival-${undoneMoves(board).at(-1)}`;
  const write: BoardWrite = { ...board, status: "active", elapsedMs: 0, baseRevision: 0, writeId };
  return save(context, { key, week, write, reviving: true });
}

/**
 * A win of the running week, whose session is checked as its player is locked. Anything that would be refused
 * changes nothing, and is left for `saveBoard` to say why.
 */
export async function quickWin(
  context: Context,
  sessionId: string,
  { weekId, tile }: Omit<TileKey, "playerId">,
  write: BoardWrite,
): Promise<WriteResult | undefined> {
  const now = context.now();
  const week = knownOpenWeek(weekId, now);
  const checked = week && checkBoard(week, tile, write, rememberingGenerators);
  if (!week || !checked || "refused" in checked) return undefined;
  return context.db.transaction(async (tx) => {
    const winner = await lockCallingWinner(tx, sessionId);
    if (!winner) return undefined;
    const key = { playerId: winner.id, weekId, tile };
    return store(tx, winner, { key, week, write, reviving: false, checked, now });
  });
}

async function save(context: Context, asked: Save): Promise<WriteResult> {
  const { key, week, write } = asked;
  const now = context.now();
  const checked = checkBoard(week, key.tile, write, rememberingGenerators);
  if ("refused" in checked) throw new ApiError(checked.refused, checked.reason);

  // Only a win changes what rotation takes its snapshot of.
  const lock = write.status === "won" ? lockWinner : lockPlayer;
  return context.db.transaction(async (tx) =>
    store(tx, await lock(tx, key.playerId), { ...asked, checked, now }),
  );
}

async function store(
  tx: Db,
  player: Contender,
  { key, week, write, reviving, checked, now }: Save & { checked: CheckedBoard; now: Date },
): Promise<WriteResult> {
  const position = write.status === "won" ? await holdPosition(tx, player, key, checked.tier) : null;
  const stored = position ? position.stored : await lockBoard(tx, key);
  if (stored && isRetry(write, stored)) return { outcome: "saved", board: stored, pointsAwarded: 0 };
  if (stored && !replaces(write, stored)) return { outcome: "superseded", board: stored, pointsAwarded: 0 };

  if (reviving) await payForRevival(tx, key, write, now);
  await refuseUnpaidRevivals(tx, key, write);
  const { baseRevision: _, ...written } = write;
  const revision = (stored?.revision ?? 0) + 1;
  const board = { ...written, tile: key.tile, elapsedMs: checked.elapsedMs, revision };
  const storing = storingSnapshot({ ...key, ...board, ...arraysOf(checked.game), updatedAt: now });
  if (!position) await together(tx, [storing]);
  const award = position && (await awardWin(tx, { week, position, board, storing, checked, now }));
  return { outcome: "saved", board, pointsAwarded: 0, ...award };
}

function isRetry(write: BoardWrite, stored: StoredBoard): boolean {
  return write.writeId === stored.writeId && write.attempt === stored.attempt && write.log === stored.log;
}
