import { and, eq, gt, sql } from "drizzle-orm";
import type { SharedPicture } from "../../protocol/presence.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { players } from "../db/schema/accounts.ts";
import { sharedTiles, wins } from "../db/schema/world.ts";

interface Counts {
  litBy: number;
  wonBy: number;
  newcomers: number;
}

/** Adds to a tile's counts, and answers the new ones. Its row makes two winners take turns, so one is first. */
export async function countOnTile(
  tx: Db,
  { weekId, tile }: { weekId: string; tile: number },
  { litBy, wonBy, newcomers }: Counts,
): Promise<Counts> {
  return onlyRow(
    await tx
      .insert(sharedTiles)
      .values({ weekId, tile, litBy, wonBy, newcomers })
      .onConflictDoUpdate({
        target: [sharedTiles.weekId, sharedTiles.tile],
        set: {
          litBy: sql`${sharedTiles.litBy} + ${litBy}`,
          wonBy: sql`${sharedTiles.wonBy} + ${wonBy}`,
          newcomers: sql`${sharedTiles.newcomers} + ${newcomers}`,
        },
      })
      .returning(),
  );
}

/** Every tile that anyone lit in a week. A first clear by a banned, unranked or deleted player names nobody. */
export async function sharedPicture(db: Db, weekId: string): Promise<SharedPicture> {
  const { id, guest, username, displayName, avatar } = players;
  const rows = await db
    .select({
      tile: sharedTiles.tile,
      litBy: sharedTiles.litBy,
      first: { id, guest, username, displayName, avatar },
    })
    .from(sharedTiles)
    .leftJoin(wins, and(eq(wins.weekId, weekId), eq(wins.tile, sharedTiles.tile), sql`${wins.firstClear}`))
    .leftJoin(players, and(eq(id, wins.playerId), eq(players.banned, false), eq(players.unranked, false)))
    .where(and(eq(sharedTiles.weekId, weekId), gt(sharedTiles.litBy, 0)))
    .orderBy(sharedTiles.tile);

  const named = new Map(rows.flatMap(({ first }) => (first ? [[first.id, first] as const] : [])));
  const indexes = new Map([...named.keys()].map((each, index) => [each, index]));
  return {
    tiles: rows.map(({ tile, litBy, first }) => ({
      tile,
      litBy,
      firstClear: indexes.get(first?.id ?? "") ?? null,
    })),
    players: [...named.values()],
  };
}
