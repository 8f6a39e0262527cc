import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { CONTENT } from "../../games/rogue/content/allContent.ts";
import { createGame } from "../../games/rogue/rules/createGame.ts";
import { makeAdmin } from "../account/moderation.ts";
import { maps } from "../db/schema/library.ts";
import { dumpOf } from "../testing/answers.ts";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { PASSWORD, startTestServer, tileOfTier } from "../testing/testServer.ts";
import { MAX_BODY_BYTES } from "./limits.ts";

const MALFORMED = [
  "",
  "{",
  "null",
  "[]",
  '"text"',
  "\0",
  '{"__proto__":{"role":"admin"}}',
  Buffer.of(0x7b, 0xff, 0x7d),
];
const OVERSIZED = JSON.stringify({ padding: "x".repeat(MAX_BODY_BYTES) });
const ODD_VALUES = ["a\0b", "\ud800", "x".repeat(5000), -1, 1e99, [], { a: 1 }];

/** A value of the right type, so that the odd one beside it gets as far as it can. */
function plausible(schema) {
  const { type, enum: options, minimum, anyOf, const: only } = schema;
  if (anyOf) return plausible(anyOf[0]);
  return (
    only ??
    options?.[0] ??
    { string: "plausible", boolean: false, array: [], object: {} }[type] ??
    Math.max(1, minimum ?? 1)
  );
}

describeOnOneDatabase("bad input", (open) => {
  async function setUp() {
    const database = await open();
    const log = [];
    const server = await startTestServer(database, { errorLog: { write: (line) => log.push(line) } });
    const root = await server.account("root");
    await makeAdmin(database.db, "root");
    const week = await server.week();
    const { rulesVersion } = createGame(CONTENT);
    const run = (await root.post("/daily/runs", { rulesVersion })).json();
    const [map] = await database.db.select().from(maps).limit(1);
    const known = {
      rulesVersion,
      runId: run.id,
      mapId: map.id,
      weekId: week.id,
      tile: tileOfTier(week, 1),
      playerId: root.id,
      day: "2026-03-04",
    };
    const { paths } = (await root.get("/openapi.json")).json();
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, { requestBody }]) => {
        const url = path.replace(/{(\w+)}/g, (_, name) => known[name] ?? "1");
        const headers = { ...root.headers, "content-type": "application/json" };
        const send = (body) => server.app.inject({ method, url, headers, body });
        const fields = requestBody?.content["application/json"].schema.properties ?? {};
        const baseline = Object.fromEntries(
          Object.entries(fields).map(([field, schema]) => [field, known[field] ?? plausible(schema)]),
        );
        return requestBody ? [{ name: `${method} ${path}`, baseline, send }] : [];
      }),
    );
    expect(routes.length).toBeGreaterThan(10);
    return { db: database.db, server, root, routes, log };
  }

  test("a malformed or oversized body gets a 4xx with a reason on every route, and changes nothing", async () => {
    const { db, routes } = await setUp();
    const before = await dumpOf(db);
    for (const { name, send } of routes) {
      for (const body of [...MALFORMED, OVERSIZED]) {
        const response = await send(body);
        const status = body === OVERSIZED ? 413 : 400;
        expect([response.statusCode, response.json().error?.message], name).toEqual([
          status,
          expect.stringMatching(/\w+ \w+/),
        ]);
      }
    }
    expect(await dumpOf(db)).toEqual(before);
  });

  test("an odd value in any field never gets a 500", async () => {
    const { routes, log } = await setUp();
    for (const { name, baseline, send } of routes) {
      for (const field of Object.keys(baseline)) {
        for (const odd of ODD_VALUES) {
          const { statusCode } = await send(JSON.stringify({ ...baseline, [field]: odd }));
          expect(statusCode, `${name} ${field} ${log.at(-1)}`).toBeLessThan(500);
        }
      }
    }
    // These refuse any id that is made up, so a 200 shows that the odd values stood beside sound ones.
    for (const route of [
      "put /api/v1/daily/runs/{runId}",
      "put /api/v1/presence",
      "post /api/v1/admin/rotation",
    ]) {
      const { baseline, send } = routes.find(({ name }) => name === route);
      expect((await send(JSON.stringify(baseline))).statusCode, route).toBe(200);
    }
  });

  test("the log of a failure holds no password, hash or token", async () => {
    const { db, server, root, log } = await setUp();
    for (const table of [sql`passwords`, sql`sessions`]) {
      await db.execute(sql`alter table underfoot.${table} add check (false) not valid`);
    }
    const answers = [
      await server.visitor().register("ada", "secret number two"),
      await root.login("root"),
      await root.put("/account/password", { currentPassword: PASSWORD, password: "secret number two" }),
      await root.renewToken(),
    ];
    expect([answers.map(({ statusCode }) => statusCode), log.length]).toEqual([[500, 500, 500, 500], 4]);
    const written = [...log, ...answers.map(({ body }) => body)].join();
    const tokens = [...root.cookies.underfoot_session.split("."), root.headers.authorization.split(".")[2]];
    for (const secret of [PASSWORD, "secret number two", "$argon2", ...tokens])
      expect(written).not.toContain(secret);
  });
});
