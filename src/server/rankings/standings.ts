import { and, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { sum } from "#kernel/numbers.ts";
import { playableTiles, type WorldMap } from "#mapmaking/worldMap.ts";
import { setCells, withCells } from "#minefield/bits.ts";
import type { PlayerRow } from "../auth/players.ts";
import { bulkWrite, runWrites } from "../db/bulkWrites.ts";
import type { Db } from "../db/database.ts";
import { inWeek } from "../db/keys.ts";
import { players } from "../db/schema/accounts.ts";
import { history, standings, weeks } from "../db/schema/weeks.ts";
import { allTimeChange, pointChanges } from "./points.ts";
import { changeScores } from "./scores.ts";

interface MappedWeek {
  id: string;
  map: WorldMap;
}

export interface Gain {
  weekId: string;
  /** What `holdWeek` answered. */
  running: boolean;
  /** Tiles that are lit already are not counted again. */
  tiles: readonly number[];
  points: number;
}

/**
 * Adds to a player's weeks: to their standing in the one that runs, and to their history in the others. No final
 * rank moves. `newcomer` is true if the player had no standing in the running week.
 */
export async function addToWeeks(
  tx: Db,
  player: PlayerRow,
  gains: readonly Gain[],
): Promise<{ newcomer: boolean }> {
  const playerId = player.id;
  const present = gains.find(({ running }) => running);
  let newcomer = false;
  if (present) {
    const key = { playerId, weekId: present.weekId };
    const [held] = await tx.select().from(standings).where(inWeek(standings, key));
    await runWrites(tx, [
      standingsWrite([{ ...key, ...lighting(held?.lit, present.tiles), points: present.points }]),
    ]);
    newcomer = !held;
  }
  const past = gains.filter(({ running }) => !running);
  await addToHistory(tx, playerId, past);
  await changeScores(tx, player, {
    ...(present && pointChanges({ ...present, counted: true })),
    ...allTimeChange(sum(gains.map(({ points }) => points))),
  });
  return { newcomer };
}

export function percentLitOf({ map }: MappedWeek, tilesLit: number): number {
  return (100 * tilesLit) / map.rows.join("").replaceAll("0", "").length;
}

export function lighting(
  held: Uint8Array | undefined,
  tiles: readonly number[],
): { lit: Uint8Array; tilesLit: number } {
  const lit = withCells(held ?? new Uint8Array(), tiles);
  return { lit, tilesLit: setCells(lit).length };
}

export type Standing = typeof standings.$inferSelect;

/** The points are added, and the tiles take the place of those held. */
export const standingsWrite = bulkWrite<Standing>(
  "standings",
  getTableColumns(standings),
  ({ given, names }) => sql`
    standing as (
      insert into ${standings} (${names}) select * from ${given}
      on conflict (player_id, week_id) do update
      set points = standings.points + excluded.points, tiles_lit = excluded.tiles_lit, lit = excluded.lit
    )`,
);

/** How many tiles the map of a row of `weeks` has. */
export const TILE_COUNT = sql`length(translate(map ->> 'rows', '0[]", ', ''))`;

const historyWrite = bulkWrite<Standing>(
  "history",
  getTableColumns(standings),
  ({ given, names }) => sql`
    past as (
      insert into ${history} (${names}, percent_lit, final_points, ranked_players)
      select given.*, 100.0 * tiles_lit / ${TILE_COUNT}, 0,
        coalesce((select ranked_players from ${history} where week_id = given.week_id limit 1), 0)
      from ${given} join ${weeks} on id = week_id
      on conflict (player_id, week_id) do update set points = history.points + excluded.points,
        tiles_lit = excluded.tiles_lit, lit = excluded.lit, percent_lit = excluded.percent_lit
    )`,
);

export async function addToHistory(
  tx: Db,
  playerId: string,
  gains: readonly Omit<Gain, "running">[],
): Promise<void> {
  if (gains.length === 0) return;
  const weekIds = gains.map(({ weekId }) => weekId);
  const held = await tx
    .select({ weekId: history.weekId, lit: history.lit })
    .from(history)
    .where(and(eq(history.playerId, playerId), inArray(history.weekId, weekIds)));
  const litIn = new Map(held.map(({ weekId, lit }) => [weekId, lit]));
  const rows = gains.map(({ weekId, tiles, points }) => ({
    playerId,
    weekId,
    points,
    ...lighting(litIn.get(weekId), tiles),
  }));
  await runWrites(tx, [historyWrite(rows)]);
}

/** Moves every standing of a week into history, with its final rank, without bringing a row out of the database. */
export async function snapshotStandings(tx: Db, week: MappedWeek): Promise<void> {
  // The sorts then stay in memory. Rows go in by player, which keeps each near the last in two indexes.
  await tx.execute(sql`set local work_mem = '32MB'`);
  await tx.execute(sql`
    with closed as (
      delete from ${standings} where week_id = ${week.id} returning *
    ), judged as (
      select closed.*, closed.points > 0 and not (guest or banned or unranked) as ranked
      from closed join ${players} on ${players.id} = closed.player_id
    )
    insert into ${history}
      (week_id, player_id, points, final_points, tiles_lit, lit, percent_lit, rank, ranked_players)
    select week_id, player_id, points, points, tiles_lit, lit,
      100.0 * tiles_lit / ${playableTiles(week.map).length}::int,
      case when ranked then rank() over (partition by ranked order by points desc) end,
      (select count(*) from judged where ranked)
    from judged order by player_id`);
}
