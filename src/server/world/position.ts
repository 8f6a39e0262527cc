import { sql } from "drizzle-orm";
import type { Tier } from "../../mapmaking/worldMap.ts";
import type { WorldSettings } from "../../protocol/world.ts";
import type { Db } from "../db/database.ts";
import { shareUntilCommit } from "../db/locks.ts";
import { preparedSql } from "../db/prepared.ts";
import { onlyRow } from "../db/rows.ts";
import { achievements, scores } from "../db/schema/social.ts";
import { illuminations, settings, standings, weeks } from "../db/schema/world.ts";
import { ALL_TIME, fastestLadder, weekLadder } from "../social/ladders.ts";
import type { HeldScore } from "../social/scores.ts";
import { inWeek, onTile, type TileKey } from "./keys.ts";

/** All that decides what a win of one tile pays. */
export interface Position {
  running: boolean;
  /** What a credit has already earned on the tile. */
  paid: number | null;
  /** Null until the player has a standing. */
  lit: Uint8Array | null;
  scores: HeldScore[] | null;
  achievements: string[];
  /** Null while it is at its default. */
  creditsPerWin: WorldSettings["creditsPerWin"] | null;
}

const selectPosition = preparedSql<TileKey & { ladders: string[] }, Position>(
  (key) => sql`
    select closed_at is null as running,
      (select points from ${illuminations} where ${onTile(illuminations, key)}) as paid,
      (select lit from ${standings} where ${inWeek(standings, key)}) as lit,
      (select json_agg(scores) from ${scores}
        where player_id = ${key.playerId} and ladder = any (${key.ladders}::text[])) as scores,
      array(select achievement from ${achievements} where player_id = ${key.playerId}) as achievements,
      (select value from ${settings} where name = 'creditsPerWin') as "creditsPerWin"
    from ${weeks} where id = ${key.weekId}`,
);

/** `holdWeek` for a win, which reads the rest of what it needs in the same query. */
export async function holdPosition(tx: Db, key: TileKey, tier: Tier): Promise<Position> {
  await shareUntilCommit(tx, "rotation");
  const ladders = [ALL_TIME, weekLadder(key.weekId), fastestLadder(tier)];
  return onlyRow(await selectPosition(tx, { ...key, ladders }));
}
