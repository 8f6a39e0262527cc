import { eq, getTableColumns, sql } from "drizzle-orm";
import { playableTiles, type WorldMap } from "../../mapmaking/worldMap.ts";
import { setCells, withCells } from "../../minefield/bits.ts";
import type { PlayerRow } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { players } from "../db/schema/accounts.ts";
import { history, standings } from "../db/schema/world.ts";
import { step, together } from "../db/steps.ts";
import { pointChanges } from "../social/points.ts";
import { changeScores } from "../social/scores.ts";
import { inWeek, type PlayerWeek } from "./keys.ts";

interface MappedWeek {
  id: string;
  map: WorldMap;
}

interface Gain {
  week: MappedWeek;
  /** What `holdWeek` answered. */
  running: boolean;
  /** Any that are lit already are not counted again. */
  tiles: readonly number[];
  points: number;
}

/**
 * Adds to a player's week: to their standing while it runs, and to their history after. No final rank moves.
 * Answers whether this is how they join a running week.
 */
export async function addToWeek(tx: Db, player: PlayerRow, gain: Gain): Promise<{ newcomer: boolean }> {
  const { week, running, tiles, points } = gain;
  const key = { playerId: player.id, weekId: week.id };
  const [held] = await tx.select().from(standings).where(inWeek(standings, key));
  if (running) await together(tx, [addingToStandings([{ ...key, ...lighting(held?.lit, tiles), points }])]);
  else await addToHistory(tx, key, gain);
  await changeScores(tx, player, pointChanges({ weekId: week.id, points, counted: running }));
  return { newcomer: running && !held };
}

export function percentOf({ map }: MappedWeek, tilesLit: number): number {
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
export const addingToStandings = step<Standing>(
  "standings",
  getTableColumns(standings),
  ({ given, names }) => sql`
    standing as (
      insert into ${standings} (${names}) select * from ${given}
      on conflict (player_id, week_id) do update
      set points = standings.points + excluded.points, tiles_lit = excluded.tiles_lit, lit = excluded.lit
    )`,
);

export async function addToHistory(
  tx: Db,
  key: PlayerWeek,
  { week, tiles, points }: Omit<Gain, "running">,
): Promise<void> {
  const [held] = await tx.select().from(history).where(inWeek(history, key));
  const { lit, tilesLit } = lighting(held?.lit, tiles);
  const percentLit = percentOf(week, tilesLit);
  const set = { lit, tilesLit, percentLit, points: (held?.points ?? 0) + points };
  if (held) {
    await tx.update(history).set(set).where(inWeek(history, key));
    return;
  }
  const [anyone] = await tx.select().from(history).where(eq(history.weekId, week.id)).limit(1);
  await tx
    .insert(history)
    .values({ ...key, ...set, finalPoints: 0, rankedPlayers: anyone?.rankedPlayers ?? 0 });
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
