import { count, eq, sql } from "drizzle-orm";
import { type PerTier, playableTiles, TIERS } from "../../mapmaking/worldMap.ts";
import type { WeeklyStats } from "../../protocol/presence.ts";
import type { Week } from "../../protocol/world.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { history, sharedTiles, standings } from "../db/schema/world.ts";

type Tally = WeeklyStats["tiers"][number];

/** What everyone, guests too, did while a week ran. */
export async function weeklyStats(db: Db, week: Week): Promise<WeeklyStats> {
  const rows = await db.select().from(sharedTiles).where(eq(sharedTiles.weekId, week.id));
  const shared = new Map(rows.filter(({ litBy }) => litBy > 0).map((row) => [row.tile, row]));
  const tally = (tiles: { tile: number }[]): Tally => {
    const lit = tiles.flatMap(({ tile }) => shared.get(tile) ?? []);
    return {
      tiles: tiles.length,
      litTogether: lit.length,
      tilesLit: lit.reduce((sum, { litBy }) => sum + litBy, 0),
      wins: lit.reduce((sum, { wonBy }) => sum + wonBy, 0),
    };
  };

  // A week's players are in one table or the other, and one statement sees them whenever rotation comes.
  const scored = db
    .select({ points: standings.points })
    .from(standings)
    .where(eq(standings.weekId, week.id))
    .unionAll(db.select({ points: history.finalPoints }).from(history).where(eq(history.weekId, week.id)))
    .as("scored");
  const totals = await db
    .select({ players: count(), points: sql`coalesce(sum(${scored.points}), 0)`.mapWith(Number) })
    .from(scored);

  const tiles = playableTiles(week.map);
  const { id, number, startsAt, endsAt } = week;
  return {
    week: { id, number, name: week.map.name, startsAt, endsAt },
    ...onlyRow(totals),
    ...tally(tiles),
    tiers: TIERS.map((tier) => tally(tiles.filter((each) => each.tier === tier))) as PerTier<Tally>,
  };
}
