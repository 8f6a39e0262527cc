import { type SQL, sql } from "drizzle-orm";
import type { Tier } from "../../mapmaking/worldMap.ts";
import type { StoredBoard, WorldSettings } from "../../protocol/world.ts";
import { callerIdIn } from "../auth/authenticate.ts";
import { existing } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { sharingUntilCommit } from "../db/locks.ts";
import { preparedSql } from "../db/prepared.ts";
import { onlyRow } from "../db/rows.ts";
import { players } from "../db/schema/accounts.ts";
import { achievements, scores } from "../db/schema/social.ts";
import { boards, illuminations, settings, standings, weeks } from "../db/schema/world.ts";
import { ALL_TIME, fastestLadder, weekLadder } from "../social/ladders.ts";
import type { Contender, HeldScore } from "../social/scores.ts";
import { inWeek, onTile, type TileKey } from "./keys.ts";
import { clearedWin } from "./progress.ts";

/** All that decides what a win of one tile pays. */
export interface Position {
  player: Contender;
  running: boolean;
  /** The board that the server holds for the tile, which may be another device's. */
  stored: StoredBoard | undefined;
  /** What a credit has already earned on the tile. */
  paid: number | null;
  /** Null until the player has a standing. */
  lit: Uint8Array | null;
  scores: HeldScore[] | null;
  achievements: string[];
  /** Null while it is at its default. */
  creditsPerWin: WorldSettings["creditsPerWin"] | null;
}

// The subquery has its lock before the week's is asked for, which is the order that all who take both keep.
const lockingWithWeek = (playerId: SQL): SQL => sql`
  select *, ${sharingUntilCommit("rotation")}
  from (select id, guest, banned, unranked from ${players} where id = ${playerId} for no key update) as player`;

const lockById = preparedSql<{ playerId: string }, Contender>(({ playerId }) => lockingWithWeek(playerId));
const lockBySession = preparedSql<{ sessionId: string }, Contender>(({ sessionId }) =>
  lockingWithWeek(callerIdIn(sessionId)),
);

/** `lockPlayer` and `holdWeek` in one statement. */
export async function lockWinner(tx: Db, playerId: string): Promise<Contender> {
  return existing((await lockById(tx, { playerId }))[0]);
}

/** The same for a session's player. Nobody, and no lock, where `authenticate` would refuse. */
export async function lockCallingWinner(tx: Db, sessionId: string): Promise<Contender | undefined> {
  return (await lockBySession(tx, { sessionId }))[0];
}

type Found = Omit<Position, "player" | "stored"> & { board: StoredBoard | null };

const selectPosition = preparedSql<TileKey & { ladders: string[] }, Found>(
  (key) => sql`
    select closed_at is null as running,
      (select to_json(board) from (
        select tile, attempt, revision, status, log, elapsed_ms as "elapsedMs", write_id as "writeId"
        from ${boards} where ${onTile(boards, key)} for update
      ) as board) as board,
      (select points from ${illuminations} where ${onTile(illuminations, key)}) as paid,
      (select lit from ${standings} where ${inWeek(standings, key)}) as lit,
      (select json_agg(scores) from ${scores}
        where player_id = ${key.playerId} and ladder = any (${key.ladders}::text[])) as scores,
      array(select achievement from ${achievements} where player_id = ${key.playerId}) as achievements,
      (select value from ${settings} where name = 'creditsPerWin') as "creditsPerWin"
    from ${weeks} where id = ${key.weekId}`,
);

/** `lockBoard` for a locked winner, which reads the rest of what a win needs in the same statement. */
export async function holdPosition(tx: Db, player: Contender, key: TileKey, tier: Tier): Promise<Position> {
  const ladders = [ALL_TIME, weekLadder(key.weekId), fastestLadder(tier)];
  const { board, ...found } = onlyRow(await selectPosition(tx, { ...key, ladders }));
  return { ...found, player, stored: board ?? (found.running ? undefined : await clearedWin(tx, key)) };
}
