import { and, eq } from "drizzle-orm";
import { replayTile } from "#games/world/rules/tileBoard.ts";
import { packBits } from "#minefield/bits.ts";
import type { Recording } from "#minefield/coach/recording.ts";
import { ghostOf } from "#minefield/progress.ts";
import { ME, type Person, type Replay } from "#protocol/social.ts";
import type { RivalGhost } from "#protocol/tiles.ts";
import type { Week } from "#protocol/world.ts";
import { mayBeNamed, PERSON } from "../auth/naming.ts";
import { hasUsername } from "../auth/players.ts";
import { cachedGenerators } from "../boards/knownMines.ts";
import type { Db } from "../db/database.ts";
import { onTile } from "../db/keys.ts";
import { toBase64 } from "../db/rows.ts";
import { players } from "../db/schema/accounts.ts";
import { wins } from "../db/schema/boards.ts";
import { ApiError } from "../http/errors.ts";
import { hasClosed } from "../weeks/weeks.ts";

type Win = typeof wins.$inferSelect;

/** A tile, and the username of a player who has won it. */
interface Named {
  week: Week;
  tile: number;
  name: string;
}

/** A replay shows a tile's mines, so it is only for those who can no longer play that tile for rank. */
export async function tileReplay(db: Db, named: Named, callerId: string | undefined): Promise<Replay> {
  const { week, tile } = named;
  const ended = await hasClosed(db, week.id);
  const hasWon =
    callerId && (await db.$count(wins, onTile(wins, { playerId: callerId, weekId: week.id, tile })));
  if (!ended && !hasWon)
    throw new ApiError(
      "replay_sealed",
      `Win this tile to watch its replays, or wait for week ${week.number} to end.`,
    );

  const found = await winOf(db, named, callerId);
  if (!found) throw new ApiError("not_found", `${named.name} has no replay of tile ${tile}.`);
  return toReplay(week, found.win, found.player, ended);
}

/** Open to anyone, since it tells only how far a ranked game had come at each moment. */
export async function tileGhost(db: Db, named: Named): Promise<RivalGhost> {
  const found = await winOf(db, named, undefined);
  if (found?.win.timeVerdict !== "ranked")
    throw new ApiError("not_found", `${named.name} has no ranked time on tile ${named.tile}.`);
  const { player, win } = found;
  return { player, elapsedMs: win.elapsedMs, progress: ghostOf(recordingOf(named.week, win)) };
}

/** A player who may not be named is found only by themselves. */
async function winOf(
  db: Db,
  { week, tile, name }: Named,
  callerId: string | undefined,
): Promise<{ player: Person; win: Win } | undefined> {
  const [found] = await db
    .select({ player: PERSON, win: wins, isNamed: mayBeNamed })
    .from(players)
    .innerJoin(wins, and(eq(wins.playerId, players.id), eq(wins.weekId, week.id), eq(wins.tile, tile)))
    .where(name === ME && callerId ? eq(players.id, callerId) : hasUsername(name));
  return found && (found.player.id === callerId || found.isNamed) ? found : undefined;
}

export function toReplay(week: Week, win: Win, player: Person, weekHasEnded: boolean): Replay {
  const { spec, mines } = recordingOf(week, win);
  const { elapsedMs, threeBV, log } = win;
  return {
    ...{ player, elapsedMs, threeBV, log, week: week.number, replayOpen: weekHasEnded },
    ...{ width: spec.width, height: spec.height },
    mines: toBase64(packBits(mines, (mine) => mine === 1)),
  };
}

function recordingOf(week: Week, win: Win): Recording {
  const replayed = replayTile(week, win.tile, win, cachedGenerators);
  if ("refused" in replayed) throw new ApiError(replayed.refused, replayed.reason);
  const { setup, mines, moves } = replayed.game;
  return { spec: setup.spec, mines, moves };
}
