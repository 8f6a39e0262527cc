import { and, eq, getTableColumns, notExists, type SQL, sql } from "drizzle-orm";
import type { CheckedBoard } from "#games/world/rules/checkBoard.ts";
import { hasUsedFirstTry } from "#games/world/rules/precedence.ts";
import { hasJustBegun } from "#games/world/rules/rankedTime.ts";
import { packBits } from "#minefield/bits.ts";
import { FLAGGED, type Game, OPEN } from "#minefield/game.ts";
import type { BoardSnapshot, BoardWrite, StoredBoard, Week } from "#protocol/world.ts";
import { admit, hasSession } from "../auth/authenticate.ts";
import type { Db } from "../db/database.ts";
import { inWeek, onTile, type PlayerWeek, type TileKey, type WeekTile } from "../db/keys.ts";
import { type Placeholders, prepared } from "../db/prepared.ts";
import { toBase64 } from "../db/rows.ts";
import { players } from "../db/schema/accounts.ts";
import { boards, wins } from "../db/schema/boards.ts";

export const STORED_BOARD = {
  tile: boards.tile,
  attempt: boards.attempt,
  revision: boards.revision,
  status: boards.status,
  log: boards.log,
  elapsedMs: boards.elapsedMs,
  writeId: boards.writeId,
};

/** The stored boards of these tiles, in the order given. */
export async function storedBoards(db: Db, owner: PlayerWeek, tiles: number[]): Promise<StoredBoard[]> {
  const among = (table: typeof boards | typeof wins, wanted: number[]): SQL | undefined =>
    and(inWeek(table, owner), sql`${table.tile} = any (${`{${wanted.join()}}`}::text::int[])`);
  const kept = await db.select(STORED_BOARD).from(boards).where(among(boards, tiles));
  const byTile = new Map<number, StoredBoard>(kept.map((board) => [board.tile, board]));
  const missing = tiles.filter((tile) => !byTile.has(tile));
  if (missing.length > 0)
    for (const win of await clearedWins(db, among(wins, missing))) byTile.set(win.tile, asWonBoard(win));
  return tiles.flatMap((tile) => byTile.get(tile) ?? []);
}

/** A tile, and the session that asks for it. The session has yet to be checked. */
export interface TileRequest extends WeekTile {
  sessionId: string;
}

const selectCallersTile = prepared((db, { sessionId, weekId, tile }: Placeholders<TileRequest>) => {
  const key = { playerId: sql`${players.id}`, weekId, tile };
  const { id, banned } = players;
  return db
    .select({ id, banned, board: STORED_BOARD, beganAt: boards.beganAt })
    .from(players)
    .leftJoin(boards, onTile(boards, key))
    .where(hasSession(sessionId));
});

const selectClearedWin = prepared((db, key: Placeholders<TileKey>) => clearedWins(db, onTile(wins, key)));

/** Checks the session as `authenticate` does, and reads its player's board in the same statement. */
export async function readCallersTile(
  db: Db,
  request: TileRequest,
): Promise<Pick<CheckedSave, "key" | "stored" | "beganAt">> {
  const { id, board, beganAt } = admit((await selectCallersTile(db, request))[0]);
  const key = { playerId: id, weekId: request.weekId, tile: request.tile };
  return { key, beganAt, stored: board ?? (await selectClearedWin(db, key)).map(asWonBoard)[0] };
}

/** A write whose log has been replayed, and the board that it was judged against. */
export interface CheckedSave {
  key: TileKey;
  week: Week;
  write: BoardWrite;
  checked: CheckedBoard;
  stored: StoredBoard | undefined;
  /** When the server saw the tile's first board begin, if it did. */
  beganAt: Date | null;
  /** Whether the player asks to spend a life on the revival that ends the log. */
  reviving: boolean;
  now: Date;
}

export type BoardRow = typeof boards.$inferSelect;
const COLUMNS = Object.keys(getTableColumns(boards)) as (keyof BoardRow)[];
/** Only a tile's first write sets these. */
const FIXED: (keyof BoardRow)[] = ["playerId", "weekId", "tile", "beganAt"];

const updateIfUnmoved = prepared((db, row: Placeholders<BoardRow>) =>
  db
    .update(boards)
    .set(
      Object.fromEntries(
        COLUMNS.filter((column) => !FIXED.includes(column)).map((column) => [column, row[column]]),
      ),
    )
    .where(and(onTile(boards, row), eq(boards.revision, sql`${row.revision} - 1`)))
    .returning({ tile: boards.tile }),
);

// The tile may have gained a board since it was read, or a merged guest's win whose board had been cleared.
const insertIfUnplayed = prepared((db, row: Placeholders<BoardRow>) => {
  const values = COLUMNS.map((column) => row[column]);
  return db
    .insert(boards)
    .select(
      sql`select ${sql.join(values, sql`, `)} where not exists (select from ${wins} where ${onTile(wins, row)})`,
    )
    .onConflictDoNothing()
    .returning({ tile: boards.tile });
});

/** Stores the next revision of a tile's board. Answers undefined if `save.stored` is no longer the stored one. */
export async function writeBoard(db: Db, save: CheckedSave, log: string): Promise<StoredBoard | undefined> {
  const { key, write, checked, stored, now } = save;
  const { attempt, status, writeId } = write;
  const revision = (stored?.revision ?? 0) + 1;
  const board = { tile: key.tile, attempt, status, log, writeId, elapsedMs: checked.elapsedMs, revision };
  const beganAt = hasJustBegun(checked) ? now : null;
  // On Node.js 20, a literal that opens with a spread and adds fields leaves garbage that only a full collection frees.
  const row = { beganAt, updatedAt: now, ...key, ...board, ...arraysOf(checked.game) };
  const written = await (stored ? updateIfUnmoved : insertIfUnplayed)(db, row);
  return written.length > 0 ? board : undefined;
}

export function arraysOf(
  game: Game,
): Omit<BoardRow, keyof TileKey | keyof StoredBoard | "beganAt" | "updatedAt"> {
  return {
    mines: packBits(game.mines, (mine) => mine === 1),
    revealed: packBits(game.covers, (cover) => cover === OPEN),
    flagged: packBits(game.covers, (cover) => cover === FLAGGED),
    flagCount: game.flagCount,
    revealedCount: game.openCount,
    firstCell: game.firstCell,
    hitCell: game.hitCell,
  };
}

/** Clean-up deletes a finished week's won boards, so those are rebuilt from `wins`. */
function clearedWins(db: Db, which: SQL | undefined) {
  const board = db
    .select()
    .from(boards)
    .where(
      and(eq(boards.playerId, wins.playerId), eq(boards.weekId, wins.weekId), eq(boards.tile, wins.tile)),
    );
  return db
    .select({ tile: wins.tile, attempt: wins.attempt, log: wins.log, elapsedMs: wins.elapsedMs })
    .from(wins)
    .where(and(which, notExists(board)));
}

function asWonBoard(win: Pick<StoredBoard, "tile" | "attempt" | "log" | "elapsedMs">): StoredBoard {
  return { ...win, status: "won", revision: 0, writeId: "won" };
}

/** A board as its player may have it. While its time can still be ranked, it shows no mines. */
export function withoutSecrets(row: BoardRow): BoardRow {
  const mayRank = row.status === "active" && row.beganAt !== null && !hasUsedFirstTry(row);
  return mayRank ? { ...row, mines: new Uint8Array(row.mines.length) } : row;
}

export async function snapshotOf(db: Db, key: TileKey): Promise<BoardSnapshot | undefined> {
  const [row] = (await db.select().from(boards).where(onTile(boards, key))).map(withoutSecrets);
  return (
    row && {
      ...row,
      mines: toBase64(row.mines),
      revealed: toBase64(row.revealed),
      flagged: toBase64(row.flagged),
    }
  );
}
