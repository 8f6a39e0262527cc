// Every writing route is sent, has its reply dropped with its cookies, and is tried again 90 seconds later.
// The retry must get what the first try would have told the caller, and change nothing more.
import { expect, onTestFinished, test } from "vitest";
import { Runner } from "#games/races/testing/Runner.ts";
import { TilePlayer } from "#games/world/testing/sampleBoards.ts";
import { RETRY_KEY_HEADER } from "#protocol/auth.ts";
import { offerFirstAdmin } from "./admin/firstAdmin.ts";
import { KITE, startWithAdmin } from "./admin/testing/admins.ts";
import { botRun, fixSeed, rulesVersion } from "./daily/testing/botRuns.ts";
import { finishedRace, ONE_EASY_BOARD, openRace } from "./races/testing/races.ts";
import { addIdentity } from "./signIn/google/identities.ts";
import { issueReset } from "./signIn/passwordSignIn.ts";
import { dumpOf } from "./testing/answers.ts";
import { describeOnOneDatabase } from "./testing/databases.ts";
import { startIssuer } from "./testing/providers.ts";
import { routesServed } from "./testing/routes.ts";
import { PASSWORD, startTestServer, tileOfTier } from "./testing/testServer.ts";

const [mapId, copyId, requestId] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
const credentials = (username) => ({ username, password: PASSWORD });

/** What a browser does as it loads, and so how it goes on where a request cannot be repeated. */
const reload = (caller) => caller.renewToken();

// A case is a route, and what prepares it: `{ caller, body, params, query }`, and where the screen goes on
// in another way, that `retry` and what its answer `ends` with. The cases of one story share a server, in order.
const STORIES = {
  "starting and ending sessions": [
    ["POST /auth/guest", ({ visitor }) => ({ caller: visitor() })],
    ["POST /auth/register", ({ visitor }) => ({ caller: visitor(), body: credentials("ada") })],
    ["POST /auth/register", async ({ guest }) => ({ caller: await guest(), body: credentials("bob") })],
    [
      "POST /auth/register",
      async ({ guest }) => ({
        caller: await guest(),
        body: credentials("cyd"),
        retry: (caller) => caller.register("cyd2"),
      }),
    ],
    ["POST /auth/login", async ({ guest }) => ({ caller: await guest(), body: credentials("ada") })],
    [
      "POST /auth/login",
      async ({ guest }) => ({ caller: await guest(), body: credentials("bob"), retry: reload }),
    ],
    ["POST /auth/refresh", async ({ server }) => ({ caller: await server.account("dee") })],
    [
      "POST /auth/reset",
      async ({ server, context, guest }) => {
        const { path } = await issueReset(context, (await server.account("eve")).id);
        return { caller: await guest(), body: { token: path.split("#")[1], password: "a new password" } };
      },
    ],
    ["POST /auth/logout", async ({ server }) => ({ caller: await server.account("fay") })],
    ["DELETE /account/sessions", async ({ server }) => ({ caller: await server.account("gus") })],
  ],

  Google: [
    ["POST /auth/google/start", ({ visitor }) => ({ caller: visitor(), body: trip("sign-in") })],
    [
      "POST /auth/google/register",
      async ({ guest }) => {
        const caller = await guest();
        await caller.post("/auth/google/finish", await visitGoogle(caller, "sign-in"));
        return { caller, body: { username: "ada" } };
      },
    ],
    [
      "POST /auth/google/finish",
      async ({ guest }) => {
        const caller = await guest();
        return { caller, body: await visitGoogle(caller, "sign-in"), retry: reload };
      },
    ],
    [
      "POST /auth/google/finish",
      async ({ server, issuer }) => {
        const caller = await server.account("bob");
        issuer.user.sub = "2002";
        const body = await visitGoogle(caller, "link");
        return { caller, body, retry: () => caller.get("/account"), ends: { hasGoogle: true } };
      },
    ],
  ],

  "an account": [
    ["PATCH /account", ({ ada }) => ({ caller: ada, body: { displayName: "Ada L." } })],
    ["PUT /account/hidden", ({ ada }) => ({ caller: ada, body: { hidden: true } })],
    [
      "DELETE /account/google",
      async ({ db, ada }) => {
        await addIdentity(db, { issuer: "google", subject: "1", playerId: ada.id, linkedAt: new Date() });
        return { caller: ada };
      },
    ],
    [
      "PUT /account/password",
      ({ ada }) => ({ caller: ada, body: { currentPassword: PASSWORD, password: "a new password" } }),
    ],
    ["DELETE /account", ({ ada }) => ({ caller: ada, body: { password: "a new password" } })],
    ["DELETE /account", async ({ guest }) => ({ caller: await guest(), body: {} })],
    [
      "POST /first-admin",
      async ({ server, context }) => ({
        caller: await server.account("root"),
        body: { token: (await offerFirstAdmin(context)).split("#")[1] },
      }),
    ],
  ],

  play: [
    ...[(board) => board.flagMine(), (board) => board.win()].map((play, nth) => [
      "PUT /weeks/{weekId}/boards/{tile}",
      ({ ada, week }) => {
        const tile = tileOfTier(week, 2, nth);
        return {
          caller: ada,
          params: { tile },
          body: { ...play(new TilePlayer(week, tile)).board(), baseRevision: 0 },
        };
      },
    ]),
    [
      "POST /weeks/{weekId}/boards/{tile}/revival",
      ({ ada, week }) => {
        const tile = tileOfTier(week, 1, 1);
        const { attempt, log } = new TilePlayer(week, tile).hitMine().board();
        return { caller: ada, params: { tile }, body: { attempt, log } };
      },
    ],
    [
      "PUT /weeks/{weekId}/illuminations/{tile}",
      ({ ada, week }) => ({ caller: ada, params: { tile: tileOfTier(week, 1) }, body: { creditTier: 1 } }),
    ],
    ["PUT /club/seen", ({ ada, week }) => ({ caller: ada, body: { weekId: week.id } })],
    [
      "PUT /saves/{kind}/{key}",
      ({ ada }) => ({
        caller: ada,
        params: { kind: "game", key: "current" },
        body: { revision: "a.1", replaces: null, version: 1, deleted: false, text: "{}" },
      }),
    ],
    ["PUT /presence", ({ ada, week }) => ({ caller: ada, body: { weekId: week.id, tile: null } })],
    [
      "POST /daily/runs",
      async ({ db, ada }) => {
        await fixSeed(db, "2026-03-04", "daily 4");
        return { caller: ada, body: { rulesVersion } };
      },
    ],
    [
      "PUT /daily/runs/{runId}",
      async ({ ada }) => {
        const [{ id, seed }] = (await ada.get("/daily")).json().runs;
        return {
          caller: ada,
          params: { runId: id },
          body: { rulesVersion, commands: botRun(seed, "random").commands },
        };
      },
    ],
  ],

  "a race": [
    ["POST /races", ({ ada }) => ({ caller: ada, body: { ...ONE_EASY_BOARD, requestId } })],
    ["PUT /races/{code}/settings", inRace("lobby", { body: { ...ONE_EASY_BOARD, tiers: [2] } })],
    ["PUT /races/{code}/seat", inRace("lobby", { body: { watching: true } })],
    ["DELETE /races/{code}/racers/{seat}", inRace("lobby")],
    ["DELETE /races/{code}/seat", inRace("lobby")],
    ["POST /races/{code}/start", inRace("lobby", { ends: { phase: "racing", round: { board: 0 } } })],
    ["POST /races/{code}/poll", inRace("racing", { ends: { you: { run: { lane: { mines: 1 } } } } })],
    ["POST /races/{code}/rematch", inRace("ended")],
    [
      "POST /races/{code}/boards/{board}/ghost-run",
      async (scene) => {
        const [race, caller] = [await finishedRace(scene.server, [scene.ada]), await scene.guest()];
        await race.join(caller);
        return { caller, params: { code: race.code, board: 0 }, ends: { you: { run: { ghost: true } } } };
      },
    ],
  ],

  "an admin": [
    ["POST /admin/maps", { body: { id: mapId, map: KITE } }],
    ["PUT /admin/maps/{mapId}", { body: { map: { ...KITE, rows: ["12"] }, baseRevision: 1 } }],
    ["POST /admin/maps/{mapId}/restoration", { body: { revision: 1, baseRevision: 2 } }],
    ["PATCH /admin/maps/{mapId}", { body: { name: "Swift", baseRevision: 3 } }],
    ["POST /admin/maps/{mapId}/copies", { query: `?id=${copyId}` }],
    ["PUT /admin/schedule/{monday}", { body: { mapId: copyId, replaces: null } }],
    ["PUT /admin/schedule/{monday}", { params: { monday: "2026-03-16" }, body: { mapId, replaces: null } }],
    ["PUT /admin/schedule/{monday}", { body: { mapId, replaces: copyId, insteadOf: "2026-03-16" } }],
    ["DELETE /admin/maps/{mapId}", { query: "?baseRevision=4" }],
    ["POST /admin/maps/{mapId}/restoration", { body: { revision: 4 } }],
    ["DELETE /admin/schedule/{monday}", { query: `?mapId=${mapId}` }],
    ["POST /admin/rotation", ({ week }) => ({ body: { weekId: week.id, mapId } })],
    ["PATCH /admin/settings", { body: { maxLives: 5, creditsPerWin: [null, 2, null, null, null, null] } }],
    ["PATCH /admin/site", { body: { name: "Moles", notice: "We play on Fridays." } }],
    ["POST /admin/invitations", { body: { id: requestId, maxUses: 5, days: 7 } }],
    ["DELETE /admin/invitations/{invitationId}", { params: { invitationId: requestId } }],
    ["PATCH /admin/players/{playerId}", { body: { unranked: true } }],
    [
      "DELETE /admin/players/{playerId}/display-name",
      async ({ ada }) => {
        await ada.patch("/account", { displayName: "Something rude" });
        return {};
      },
    ],
    ["POST /admin/players/{playerId}/reset", { query: `?requestId=${requestId}` }],
  ],
};

/** Prepares a request from the host of a race that has come as far as `phase`. */
function inRace(phase, rest = {}) {
  return async ({ server }) => {
    const callers = [await server.guest(), await server.guest()];
    const [caller] = callers;
    const race = await (phase === "ended" ? finishedRace : openRace)(server, callers);
    const request = { caller, params: { code: race.code, seat: 2 }, ...rest };
    if (phase !== "racing") return request;
    await race.start(caller);
    return {
      ...request,
      body: { report: { board: 0, log: Runner.of(await race.poll(caller)).hitMine().log } },
    };
  };
}

function trip(purpose) {
  return { purpose, returnTo: "/" };
}

/** Answers the body that hands over the query which the browser comes back with. */
async function visitGoogle(caller, purpose) {
  const { url } = (await caller.post("/auth/google/start", trip(purpose))).json();
  const back = (await fetch(url, { redirect: "manual" })).headers.get("location");
  return { query: new URL(back).search };
}

async function setUp(database, story) {
  const issuer = story === "Google" ? await startIssuer() : undefined;
  if (issuer) onTestFinished(issuer.stop);
  const { server, root } =
    story === "an admin"
      ? await startWithAdmin(database)
      : { server: await startTestServer(database, { google: issuer?.settings }) };
  const { db } = database;
  const week = await server.week();

  /** A browser sends a retry key with whatever starts a session. */
  function visitor() {
    const caller = server.visitor();
    caller.headers[RETRY_KEY_HEADER] = crypto.randomUUID();
    return caller;
  }
  /** One with a win, so that there is something to lose or to count twice. */
  async function guest() {
    const caller = visitor();
    await caller.post("/auth/guest");
    const tile = tileOfTier(week, 1);
    await caller.save(week, tile, new TilePlayer(week, tile).win().board());
    return caller;
  }
  const context = { db, now: () => new Date(server.clock.ms) };
  return { db, context, server, issuer, week, root, visitor, guest, ada: await server.account("a.player") };
}

/** What is stored, less what a retry may rightly renew: tokens, salts and times of last contact. */
async function lasting(db) {
  const { sessions, passwords, presence, racers, sign_in_failures, ...tables } = await dumpOf(db);
  const failures = sign_in_failures.filter((row) => row.split(",")[1] !== "0");
  return { ...tables, failures, counts: [sessions, passwords, presence, racers].map((rows) => rows.length) };
}

/** What an answer says, less what it says of the request itself. */
function gist(response) {
  const answer = response.body ? response.json() : {};
  const ofRequest = [
    "accessToken",
    "now",
    "away",
    "url",
    "rotated",
    "pointsAwarded",
    "reward",
    "achievements",
  ];
  return JSON.parse(JSON.stringify(answer.grant ?? answer), (key, value) =>
    ofRequest.includes(key) ? undefined : value,
  );
}

describeOnOneDatabase("a lost reply", (open) => {
  test("has a case for every route that writes", async () => {
    const writes = (await routesServed(await startTestServer(await open())))
      .filter(({ method }) => method !== "GET")
      .map(({ name }) => name.replace("/api/v1", ""));
    const covered = Object.values(STORIES).flatMap((cases) => cases.map(([route]) => route));
    expect([...new Set(covered)].sort()).toEqual(writes.sort());
  });

  test.each(Object.keys(STORIES))("is harmless to %s", async (story) => {
    const scene = await setUp(await open(), story);
    const { db, server, week, root, ada } = scene;
    for (const [route, prepare] of STORIES[story]) {
      const prepared = prepare instanceof Function ? await prepare(scene) : prepare;
      const { caller = root, body, params, query = "", retry, ends } = prepared;
      const known = { weekId: week.id, mapId, playerId: ada.id, monday: "2026-03-09", ...params };
      const [method, path] = route.replace(/{(\w+)}/g, (_, name) => known[name]).split(" ");
      const send = () => caller[method.toLowerCase()](path + query, body);

      const held = structuredClone({ cookies: caller.cookies, headers: caller.headers });
      const before = await dumpOf(db);
      const lost = await send();
      expect(lost.statusCode, `${route}: ${lost.body}`).toBeLessThan(300);
      // Only the start of a trip to Google stores nothing.
      if (!path.endsWith("/start")) expect(await dumpOf(db), route).not.toEqual(before);
      const stored = await lasting(db);
      if (caller === root) expect(stored.admin_actions, route).toHaveLength(before.admin_actions.length + 1);
      for (const [part, values] of Object.entries(held)) {
        for (const name of Object.keys(caller[part])) delete caller[part][name];
        Object.assign(caller[part], values);
      }

      server.clock.ms += 90_000;
      const again = await (retry ? retry(caller) : send());
      expect(again.statusCode, `${route}: ${again.body}`).toBe(lost.statusCode);
      if (ends) expect(again.json(), route).toMatchObject(ends);
      else expect(gist(again), route).toEqual(gist(lost));
      expect(await lasting(db), route).toEqual(stored);
      // The cookie that it ends with works too.
      const player = gist(again).player;
      if (player) expect((await caller.renewToken()).json().player, route).toEqual(player);
      await Promise.all([root, ada].map((each) => each?.renewToken()));
    }
  });
});
