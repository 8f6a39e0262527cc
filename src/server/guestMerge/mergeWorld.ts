// A guest may bring thousands of wins, so the number of statements here depends on none of them.

import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { unique } from "#kernel/lists.ts";
import { ofTier, type PerTier } from "#mapmaking/worldMap.ts";
import type { TierRules } from "#protocol/world.ts";
import { lockPlayer } from "../auth/players.ts";
import { runWrites } from "../db/bulkWrites.ts";
import type { Db } from "../db/database.ts";
import { onTiles, type WeekTile } from "../db/keys.ts";
import { shareUntilCommit } from "../db/locks.ts";
import { boards, wins } from "../db/schema/boards.ts";
import { illuminations } from "../db/schema/supplies.ts";
import { weeks } from "../db/schema/weeks.ts";
import { type TileCounts, tileCountsWrite } from "../presence/sharedPicture.ts";
import { addToWeeks, type Gain } from "../rankings/standings.ts";
import { mergeBoards } from "./mergeBoards.ts";
import { mergeCredits, type Pair } from "./mergeCredits.ts";

type Win = Pick<typeof wins.$inferSelect, "tier" | "firstClear">;

/** One player's week, by tile. An illumination is given as its points. */
interface Ledger {
  won: Map<number, Win>;
  illuminated: Map<number, number>;
}

/** What is to be written. */
interface Plan {
  movedWins: (WeekTile & { points: number })[];
  movedLights: WeekTile[];
  /** Tiles that both won, and that the guest was the first to clear. */
  firstClears: WeekTile[];
  counts: TileCounts[];
  gains: Gain[];
}

/**
 * Gives a guest's tiles, boards and credits to an account, as if one player had done it all. Lives stay behind.
 * The caller has locked both players, and goes on to delete the guest.
 */
export async function mergeWorld(tx: Db, pair: Pair): Promise<void> {
  const account = await lockPlayer(tx, pair.into);
  await shareUntilCommit(tx, "rotation");
  // The planner expects a player to have few rows, and would compare each of the guest's with each of the account's.
  await tx.execute(sql`set local enable_nestloop = off`);
  // Credits and boards go first, while the account's wins are still only its own.
  const unpaidLights = await mergeCredits(tx, pair);
  await mergeBoards(tx, pair);

  const guest = await ledgersOf(tx, pair.from);
  const own = await ledgersOf(tx, pair.into);
  const played = await tx
    .select({ id: weeks.id, tiers: weeks.tiers, running: sql<boolean>`${weeks.closedAt} is null` })
    .from(weeks)
    .where(inArray(weeks.id, [...guest.keys()]));
  const plan: Plan = { movedWins: [], movedLights: [], firstClears: [], counts: [], gains: [] };
  for (const week of played) {
    const unpaid = unpaidLights.filter(({ weekId }) => weekId === week.id).map(({ tile }) => tile);
    planWeek(plan, week, { guest: ledgerIn(guest, week.id), own: ledgerIn(own, week.id), unpaid });
  }

  await moveLedgers(tx, pair, plan);
  await tx.execute(sql`set local enable_nestloop to default`);
  await runWrites(tx, [tileCountsWrite(plan.counts)]);
  await addToWeeks(tx, account, plan.gains);
}

function ledgerIn(ledgers: Map<string, Ledger>, weekId: string): Ledger {
  const ledger = ledgers.get(weekId) ?? { won: new Map(), illuminated: new Map() };
  ledgers.set(weekId, ledger);
  return ledger;
}

async function ledgersOf(tx: Db, playerId: string): Promise<Map<string, Ledger>> {
  const ledgers = new Map<string, Ledger>();
  const won = await tx
    .select({ weekId: wins.weekId, tile: wins.tile, tier: wins.tier, firstClear: wins.firstClear })
    .from(wins)
    .where(eq(wins.playerId, playerId));
  for (const win of won) ledgerIn(ledgers, win.weekId).won.set(win.tile, win);
  const lit = await tx.select().from(illuminations).where(eq(illuminations.playerId, playerId));
  for (const { weekId, tile, points } of lit) ledgerIn(ledgers, weekId).illuminated.set(tile, points);
  return ledgers;
}

/** `unpaid` are the guest's illuminations that stay behind. */
function planWeek(
  plan: Plan,
  { id: weekId, tiers, running }: { id: string; tiers: PerTier<TierRules>; running: boolean },
  { guest, own, unpaid }: { guest: Ledger; own: Ledger; unpaid: number[] },
): void {
  const tiles = unique([...guest.won.keys(), ...guest.illuminated.keys()]);
  for (const tile of unpaid) guest.illuminated.delete(tile);
  const isKept = (tile: number): boolean => guest.won.has(tile) || guest.illuminated.has(tile);
  const kept = tiles.filter(isKept);
  // The week loses a player, unless the account is new to it and so stands in for the guest.
  const takesGuestsPlace = kept.length > 0 && own.won.size + own.illuminated.size === 0;
  let points = 0;

  for (const tile of tiles) {
    const win = guest.won.get(tile);
    const wonTwice = win !== undefined && own.won.has(tile);
    const litTwice = own.won.has(tile) || own.illuminated.has(tile);

    if (!litTwice && guest.illuminated.has(tile)) {
      plan.movedLights.push({ weekId, tile });
      points += guest.illuminated.get(tile) ?? 0;
    }
    if (wonTwice) {
      if (win.firstClear) plan.firstClears.push({ weekId, tile });
    } else if (win) {
      const paid = own.illuminated.get(tile) ?? guest.illuminated.get(tile) ?? 0;
      const rest = ofTier(tiers, win.tier).points - paid;
      plan.movedWins.push({ weekId, tile, points: rest });
      points += rest;
    }
    const litBy = litTwice || !isKept(tile) ? -1 : 0;
    const newcomers = tile === tiles[0] && !takesGuestsPlace ? -1 : 0;
    if (running && (litBy || newcomers))
      plan.counts.push({ weekId, tile, litBy, wonBy: wonTwice ? -1 : 0, newcomers });
  }
  if (kept.length > 0) plan.gains.push({ weekId, running, tiles: kept, points });
}

async function moveLedgers(tx: Db, { from, into }: Pair, plan: Plan): Promise<void> {
  await tx
    .update(illuminations)
    .set({ playerId: into })
    .where(onTiles(illuminations, from, plan.movedLights));
  // A unique index allows a tile one first clear, so the guest's goes before the account's is set.
  await tx.delete(wins).where(onTiles(wins, from, plan.firstClears));
  await tx
    .update(wins)
    .set({ firstClear: true })
    .where(onTiles(wins, into, plan.firstClears));
  await tx.execute(sql`
    update ${wins} set player_id = ${into}, points = moved.points
    from json_to_recordset(${JSON.stringify(plan.movedWins)}::text::json) as moved ("weekId" uuid, tile int, points int)
    where player_id = ${from} and week_id = "weekId" and wins.tile = moved.tile`);
  // Clean-up may have cleared the guest's won board, and then none has replaced the account's unfinished one.
  await tx.delete(boards).where(and(onTiles(boards, into, plan.movedWins), ne(boards.status, "won")));
}
