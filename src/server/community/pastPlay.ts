import { and, desc, eq, isNotNull, lt } from "drizzle-orm";
import type { PlayedDailies, PlayedWeek, PlayedWeeks } from "#protocol/social.ts";
import type { Db } from "../db/database.ts";
import { toBase64 } from "../db/rows.ts";
import { dailyRuns } from "../db/schema/daily.ts";
import { history, standings, weeks } from "../db/schema/weeks.ts";
import { dailyLadder, weekLadder } from "../rankings/ladders.ts";
import { ladderEntriesOf, publicPlace, toPlace } from "../rankings/places.ts";
import { isRanked, type LockedPlayer } from "../rankings/scores.ts";
import { percentLitOf } from "../rankings/standings.ts";
import { outlineOf } from "../weeks/weeks.ts";

const WEEKS_AT_ONCE = 8;
const RUNS_AT_ONCE = 7;

/** The latest first. The running week leads the first batch. */
export async function playedWeeks(db: Db, player: LockedPlayer, before?: number): Promise<PlayedWeeks> {
  const finished = await db
    .select({ week: weeks, left: history })
    .from(history)
    .innerJoin(weeks, eq(weeks.id, history.weekId))
    .where(and(eq(history.playerId, player.id), before ? lt(weeks.number, before) : undefined))
    .orderBy(desc(weeks.number))
    .limit(WEEKS_AT_ONCE + 1);
  const all = [
    ...(before ? [] : await runningWeek(db, player.id)),
    ...finished.map(({ week, left: { points, tilesLit, percentLit, lit, rank, rankedPlayers } }) => ({
      ...{ week: outlineOf(week), points, tilesLit, percentLit, lit: toBase64(lit) },
      place: rank !== null && isRanked(player) ? toPlace(rank, rankedPlayers) : null,
    })),
  ];
  return { weeks: all.slice(0, WEEKS_AT_ONCE), more: all.length > WEEKS_AT_ONCE };
}

async function runningWeek(db: Db, playerId: string): Promise<PlayedWeek[]> {
  const [row] = await db
    .select({ week: weeks, standing: standings })
    .from(standings)
    .innerJoin(weeks, eq(weeks.id, standings.weekId))
    .where(eq(standings.playerId, playerId));
  if (!row?.standing.tilesLit) return [];
  const { points, tilesLit, lit } = row.standing;
  const ladder = weekLadder(row.week.id);
  const place = publicPlace((await ladderEntriesOf(db, playerId, [ladder])).get(ladder));
  const percentLit = percentLitOf(row.week, tilesLit);
  return [{ week: outlineOf(row.week), points, tilesLit, percentLit, lit: toBase64(lit), place }];
}

/** Finished runs, the latest first. They tell nothing of a day's seed. */
export async function playedDailies(db: Db, playerId: string, before?: string): Promise<PlayedDailies> {
  const rows = await db
    .select({ day: dailyRuns.day, result: dailyRuns.result })
    .from(dailyRuns)
    .where(
      and(
        eq(dailyRuns.playerId, playerId),
        isNotNull(dailyRuns.result),
        before ? lt(dailyRuns.day, before) : undefined,
      ),
    )
    .orderBy(desc(dailyRuns.day))
    .limit(RUNS_AT_ONCE + 1);
  const shown = rows.slice(0, RUNS_AT_ONCE);
  const places = await ladderEntriesOf(
    db,
    playerId,
    shown.map(({ day }) => dailyLadder(day)),
  );
  return {
    runs: shown.flatMap(({ day, result }) =>
      result ? [{ day, result, place: publicPlace(places.get(dailyLadder(day))) }] : [],
    ),
    more: rows.length > RUNS_AT_ONCE,
  };
}
