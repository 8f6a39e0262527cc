import { and, eq, type SQL } from "drizzle-orm";
import type { BoardSnapshot, Progress, StoredBoard } from "../../protocol/world.ts";
import type { Db } from "../db/database.ts";
import { boards, standings } from "../db/schema/world.ts";

interface PlayerWeek {
  playerId: string;
  weekId: string;
}

export interface BoardKey extends PlayerWeek {
  tile: number;
}

const STORED_BOARD = {
  tile: boards.tile,
  attempt: boards.attempt,
  revision: boards.revision,
  status: boards.status,
  log: boards.log,
  elapsedMs: boards.elapsedMs,
  writeId: boards.writeId,
};

export function isStandingOf({ playerId, weekId }: PlayerWeek): SQL | undefined {
  return and(eq(standings.playerId, playerId), eq(standings.weekId, weekId));
}

function isBoardOf({ playerId, weekId }: PlayerWeek): SQL | undefined {
  return and(eq(boards.playerId, playerId), eq(boards.weekId, weekId));
}

function isBoard(key: BoardKey): SQL | undefined {
  return and(isBoardOf(key), eq(boards.tile, key.tile));
}

export async function progressOf(db: Db, owner: PlayerWeek): Promise<Progress> {
  const [standing] = await db.select().from(standings).where(isStandingOf(owner));
  return {
    points: standing?.points ?? 0,
    tilesLit: standing?.tilesLit ?? 0,
    boards: await db.select(STORED_BOARD).from(boards).where(isBoardOf(owner)).orderBy(boards.tile),
  };
}

export async function storedBoard(db: Db, key: BoardKey): Promise<StoredBoard | undefined> {
  const [board] = await db.select(STORED_BOARD).from(boards).where(isBoard(key));
  return board;
}

export async function snapshotOf(db: Db, key: BoardKey): Promise<BoardSnapshot | undefined> {
  const [row] = await db.select().from(boards).where(isBoard(key));
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  return (
    row && { ...row, mines: base64(row.mines), revealed: base64(row.revealed), flagged: base64(row.flagged) }
  );
}
