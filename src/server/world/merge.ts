import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import { hasUsedFirstTry, replaces } from "../../games/world/rules/precedence.ts";
import { ofTier } from "../../mapmaking/worldMap.ts";
import { lockPlayer, type PlayerRow } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { shareUntilCommit } from "../db/locks.ts";
import { boards, illuminations, revivals, weeks, wins } from "../db/schema/world.ts";
import { inWeek, onTile } from "./keys.ts";
import { mergeCredits, type Pair } from "./mergeCredits.ts";
import { lockBoard, STORED_BOARD } from "./progress.ts";
import type { WeekRow } from "./rotation.ts";
import { countOnTile } from "./sharedPicture.ts";
import { addToWeek } from "./standings.ts";

type WinRow = Omit<typeof wins.$inferSelect, "log">;

interface WeekMerge {
  week: WeekRow;
  guestId: string;
  account: PlayerRow;
  /** The guest's illuminations that stay behind. */
  unpaid: number[];
}

/**
 * Gives a guest's tiles, boards and credits to an account, as if one player had done it all. Lives stay behind.
 * The caller has locked both players, and goes on to delete the guest.
 */
export async function mergeWorld(tx: Db, pair: Pair): Promise<void> {
  const account = await lockPlayer(tx, pair.into);
  await shareUntilCommit(tx, "rotation");
  const played = tx
    .select({ id: wins.weekId })
    .from(wins)
    .where(eq(wins.playerId, pair.from))
    .union(
      tx
        .select({ id: illuminations.weekId })
        .from(illuminations)
        .where(eq(illuminations.playerId, pair.from)),
    );

  // Credits and boards go first, while the account's wins are still only its own.
  const unpaidLights = await mergeCredits(tx, pair);
  await barSecondTries(tx, pair);
  await mergeBoards(tx, pair);
  for (const week of await tx.select().from(weeks).where(inArray(weeks.id, played))) {
    const unpaid = unpaidLights.filter(({ weekId }) => weekId === week.id).map(({ tile }) => tile);
    await mergeWeek(tx, { week, guestId: pair.from, account, unpaid });
  }
}

/** A guest's win sets no record on a tile where the account had used its first try. */
async function barSecondTries(tx: Db, { from, into }: Pair): Promise<void> {
  const begun = await tx
    .select({ ...STORED_BOARD, weekId: boards.weekId })
    .from(boards)
    .innerJoin(wins, and(eq(wins.playerId, from), eq(wins.weekId, boards.weekId), eq(wins.tile, boards.tile)))
    .where(eq(boards.playerId, into));
  for (const { weekId, tile } of begun.filter(hasUsedFirstTry)) {
    await tx
      .update(wins)
      .set({ recordable: false })
      .where(onTile(wins, { playerId: from, weekId, tile }));
  }
}

async function mergeBoards(tx: Db, { from, into }: Pair): Promise<void> {
  for (const board of await tx.select().from(boards).where(eq(boards.playerId, from)).for("update")) {
    const key = { playerId: into, weekId: board.weekId, tile: board.tile };
    const stored = await lockBoard(tx, key);
    if (stored && !replaces({ ...board, baseRevision: 0 }, stored)) continue;
    const set = { ...board, ...key, revision: Math.max(board.revision, (stored?.revision ?? 0) + 1) };
    await tx
      .insert(boards)
      .values(set)
      .onConflictDoUpdate({ target: [boards.playerId, boards.weekId, boards.tile], set });
  }
  // The lives that the guest spent still cover the revivals in those boards.
  for (const revival of await tx.select().from(revivals).where(eq(revivals.playerId, from))) {
    await tx
      .insert(revivals)
      .values({ ...revival, playerId: into })
      .onConflictDoNothing();
  }
}

async function ledgerOf(
  tx: Db,
  owner: { playerId: string; weekId: string },
): Promise<{ won: Map<number, WinRow>; illuminated: Map<number, number> }> {
  const { log: _, ...columns } = getTableColumns(wins);
  const won = await tx.select(columns).from(wins).where(inWeek(wins, owner));
  const illuminated = await tx.select().from(illuminations).where(inWeek(illuminations, owner));
  return {
    won: new Map(won.map((row) => [row.tile, row])),
    illuminated: new Map(illuminated.map(({ tile, points }) => [tile, points])),
  };
}

async function mergeWeek(tx: Db, { week, guestId, account, unpaid }: WeekMerge): Promise<void> {
  const running = week.closedAt === null;
  const guest = await ledgerOf(tx, { playerId: guestId, weekId: week.id });
  const own = await ledgerOf(tx, { playerId: account.id, weekId: week.id });
  // In order, so that two merges cannot each wait for a tile that the other holds.
  const tiles = [...new Set([...guest.won.keys(), ...guest.illuminated.keys()])].sort((a, b) => a - b);
  for (const tile of unpaid) guest.illuminated.delete(tile);
  const isKept = (tile: number): boolean => guest.won.has(tile) || guest.illuminated.has(tile);
  const kept = tiles.filter(isKept);
  // Otherwise the week has one player fewer.
  const takesGuestsPlace = kept.length > 0 && own.won.size + own.illuminated.size === 0;
  let points = 0;

  for (const tile of tiles) {
    const theirs = { playerId: guestId, weekId: week.id, tile };
    const ours = { ...theirs, playerId: account.id };
    const win = guest.won.get(tile);
    const wonTwice = win !== undefined && own.won.has(tile);
    const litTwice = own.won.has(tile) || own.illuminated.has(tile);

    if (!litTwice && guest.illuminated.has(tile)) {
      await tx.update(illuminations).set({ playerId: account.id }).where(onTile(illuminations, theirs));
      points += guest.illuminated.get(tile) ?? 0;
    }
    if (wonTwice) {
      await tx.delete(wins).where(onTile(wins, theirs));
      if (win.firstClear) await tx.update(wins).set({ firstClear: true }).where(onTile(wins, ours));
    } else if (win) {
      const paid = own.illuminated.get(tile) ?? guest.illuminated.get(tile) ?? 0;
      const rest = ofTier(week.tiers, win.tier).points - paid;
      await tx.update(wins).set({ playerId: account.id, points: rest }).where(onTile(wins, theirs));
      points += rest;
      // Clean-up may have cleared the guest's won board, and then none has replaced the account's unfinished one.
      if (!running) await tx.delete(boards).where(onTile(boards, ours));
    }
    const litBy = litTwice || !isKept(tile) ? -1 : 0;
    const newcomers = tile === tiles[0] && !takesGuestsPlace ? -1 : 0;
    if (running && (litBy || newcomers)) {
      await countOnTile(tx, { ...ours, litBy, wonBy: wonTwice ? -1 : 0, newcomers });
    }
  }
  if (kept.length > 0) await addToWeek(tx, account, { week, running, tiles: kept, points });
}
