// What players ask of a server that already holds a week of everyone's wins.
import { sql, TransactionRollbackError } from "drizzle-orm";
import { playableTiles } from "#mapmaking/worldMap.ts";
import { API_ROOT } from "#protocol/api.ts";
import { PAGE_SIZE } from "#protocol/social.ts";
import type { DatabaseSource, Db } from "#server/db/database.ts";
import { history } from "#server/db/schema/weeks.ts";
import { rotate } from "#server/weeks/rotation.ts";
import { type Call, rateOf } from "./load.ts";
import { addPastWins, handOf, WINS_EACH } from "./pastWins.ts";
import { addPlayers, EXPERT, headersOf, weekOf } from "./population.ts";
import { fill } from "./rig.ts";
import { addBegunBoards, callsOf, type Seat, snapshotsAt, winsAt } from "./writes.ts";

/** Half of its tiles are of tier 1, a quarter of tier 2, and so on. */
const WEEK = weekOf((tile) => Math.min(6, 1 + Math.log2((tile + 1) & -(tile + 1))));
const EXPERT_TILES = playableTiles(WEEK.map).filter(({ tier }) => tier === EXPERT);
/** A prime, so that stepping by it visits every player once, and none near the last. */
const STRIDE = 7919;

/** The nth of the Expert tiles that a player has not won. The first is begun, and the second is not. */
function seatOf(nth: 0 | 1): (player: number) => Seat[] {
  return (player) => {
    const won = handOf(WEEK, player);
    return EXPERT_TILES.filter(({ tile }) => !won.includes(tile))
      .slice(nth, nth + 1)
      .map(({ tile }) => ({ player, tile }));
  };
}

export function populate(source: DatabaseSource, players: number): Promise<void> {
  return fill(source, async (db) => {
    await addPlayers(db, WEEK, players);
    await addBegunBoards(db, WEEK, [...Array(players).keys()].flatMap(seatOf(0)));
    await addPastWins(db, WEEK);
  });
}

/** The one visit that needs the week to have ended. */
export const RECAP = "A week's recap";

/** Ends the week as its admin would. */
export async function endWeek(url: string): Promise<void> {
  const body = JSON.stringify({ weekId: WEEK.id });
  const answer = await fetch(`${url}${API_ROOT}/admin/rotation`, {
    method: "POST",
    headers: await headersOf(0),
    body,
  });
  if (!answer.ok) throw new Error(`The week did not end: ${await answer.text()}`);
}

/** Each measures the milliseconds that something takes, one request at a time, for players not asked about before. */
export function visits(url: string, players: number): Record<string, () => Promise<number>> {
  let visitors = 0;
  const next = (length: number): number[] => Array.from({ length }, () => (++visitors * STRIDE) % players);
  const msEach = async (calls: Call[]): Promise<number> => 1000 / (await rateOf(url, calls, 1));

  const reading = (pathsOf: (player: number) => Record<string, string>) => async (): Promise<number> => {
    const visiting = next(30);
    const calls: Call[] = [];
    for (const player of visiting) {
      const headers = await headersOf(player);
      for (const [path, text] of Object.entries(pathsOf(player)))
        calls.push({ path, headers, expected: [text] });
    }
    return ((await msEach(calls)) * calls.length) / visiting.length;
  };
  const ownPlace = (player: number): string => `"username":"player${player}"`;

  return {
    "Loading the world": reading(() => ({
      "/world": WEEK.id,
      [`/weeks/${WEEK.id}/boards`]: `"tilesLit":${WINS_EACH},`,
      [`/weeks/${WEEK.id}/picture`]: '"litBy"',
      "/supplies": '"lives"',
      "/late-boards": '"weeks"',
      "/presence": '"online"',
    })),
    "Saving a snapshot": async () =>
      msEach(await callsOf(WEEK, snapshotsAt(WEEK, next(4).flatMap(seatOf(1))))),
    "Saving an Expert win": async () =>
      msEach(await callsOf(WEEK, winsAt(WEEK, next(30).flatMap(seatOf(0))))),
    "The club's feed, and one's own place in it": reading(() => ({
      "/club": '"pace":',
      "/club/feed": '"firstClears"',
    })),
    "The time-lapse, with 100 contributors": reading(() => ({
      [`/weeks/${WEEK.id}/time-lapse`]: `"players":${players}}`,
    })),
    [RECAP]: reading(() => ({ "/club/recap": '"bestMoment":{' })),
    "A leaderboard page, at any depth": reading((player) => {
      const page = 1 + Math.floor(player / PAGE_SIZE);
      return { [`/leaderboard?page=${page}`]: `"page":${page},` };
    }),
    "One's own rank and page, by points": reading((player) => ({
      "/leaderboard?page=mine": ownPlace(player),
    })),
    "One's own rank and page, by time": reading(() => ({
      "/leaderboard?board=fastest&tier=1&page=mine": '"clear"',
    })),
    "A tile's times, with one's own place and rival": reading((player) => ({
      [`/weeks/${WEEK.id}/tiles/${handOf(WEEK, player)[0]}?page=mine`]: ownPlace(player),
    })),
    "The tile of the day, with a streak": reading(() => ({ "/featured": '"streak"' })),
    async "Who looks scripted"() {
      const headers = await headersOf(0);
      return msEach(
        [1, 2, 3].map((page) => ({
          path: `/admin/suspects?page=${page}`,
          headers,
          expected: ['"examined"'],
        })),
      );
    },
    "A profile, with its seven ranks": reading((player) => ({ "/players/me": ownPlace(player) })),
  };
}

/** Turns the week as the server does, and then takes that back so that it can be measured again. */
export async function rotationMs(db: Db, players: number): Promise<number> {
  let ms = Number.NaN;
  const dryRun = db.transaction(async (tx) => {
    const startedAt = performance.now();
    await rotate({ db: tx, tokenKey: Buffer.from("key"), now: () => new Date(WEEK.endsAt) });
    ms = performance.now() - startedAt;
    const ranked = await tx.$count(history);
    if (ranked !== players) throw new Error(`The rotation ranked ${ranked} of ${players} players.`);
    tx.rollback();
  });
  await dryRun.catch((error) => {
    if (!(error instanceof TransactionRollbackError)) throw error;
  });
  await db.execute(sql`vacuum ${history}`);
  return ms;
}
