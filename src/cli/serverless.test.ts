import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import vercel from "../../vercel.json" with { type: "json" };
import { builtSite } from "../server/testing/builtSite.ts";
import { describeOnOneDatabase } from "../server/testing/databases.ts";
import {
  createPostgresDatabase,
  describeOnPostgres,
  openInstance,
  runOnServer,
} from "../server/testing/postgresDatabases.ts";
import { PASSWORD, startTestServer } from "../server/testing/testServer.ts";
import { createHandler } from "./serverless.ts";
import { route } from "./testing/vercel.ts";

const SECRETS = { UNDERFOOT_SECRET: "s".repeat(32), CRON_SECRET: "for the scheduler" };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function deploy(variables) {
  for (const name of ["DATABASE_URL", "DATABASE_CA", ...Object.keys(SECRETS)])
    vi.stubEnv(name, variables[name]);
  vi.stubEnv("UNDERFOOT_LOG_LEVEL", "silent");
  const log = [];
  for (const level of ["log", "error"]) vi.spyOn(console, level).mockImplementation((line) => log.push(line));
  const server = createServer(createHandler()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  async function call(path, { body, token, headers } = {}) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    return {
      status: response.status,
      headers: response.headers,
      json: await response.json().catch(() => {}),
    };
  }
  return { call, log };
}

test.each([
  [{}, "Set DATABASE_URL, UNDERFOOT_SECRET, CRON_SECRET, and deploy again."],
  [{ DATABASE_URL: "unread", ...SECRETS, CRON_SECRET: "" }, "Set CRON_SECRET,"],
  [{ DATABASE_URL: "unread", ...SECRETS, UNDERFOOT_SECRET: "short" }, "at least 32 characters"],
  [
    { DATABASE_URL: "unread", ...SECRETS, DATABASE_CA: "ca.crt" },
    "DATABASE_CA must be the text of a certificate",
  ],
])("the function refuses to start with %j", async (variables, reason) => {
  const { call, log } = await deploy(variables);
  const { status, json } = await call("/api/v1/health");
  expect([status, json.error.code, log]).toEqual([503, "unavailable", [expect.stringContaining(reason)]]);
});

describeOnPostgres("the function", () => {
  test("waits out a missing database, logs a link for the first admin, and cleans up when the scheduler calls", async () => {
    const url = await createPostgresDatabase();
    const name = new URL(url).pathname.slice(1);
    await runOnServer(`drop database ${name}`);
    const { call, log } = await deploy({ DATABASE_URL: url, ...SECRETS });
    const refused = await call("/api/v1/health");
    expect([refused.status, log.pop()]).toEqual([503, expect.stringContaining(name)]);
    expect(refused.json.error.message).not.toContain(name);
    await runOnServer(`create database ${name}`);

    const body = { username: "ada", password: PASSWORD };
    const joined = await call("/api/v1/auth/register", { body, headers: { "x-forwarded-proto": "https" } });
    expect(joined.headers.get("set-cookie")).toContain("Secure");
    const token = joined.json.accessToken;
    await call("/api/v1/first-admin", { token, body: { token: /#(\S+)/.exec(log.pop())[1] } });
    expect((await call("/api/v1/admin/settings", { token })).status).toBe(200);

    const { db } = await openInstance(url);
    await db.execute("insert into underfoot.players (guest, created_at) values (true, '2020-01-01')");
    const [{ path }] = vercel.crons;
    expect((await call(path, { token })).status).toBe(401);
    expect((await call(path, { token: SECRETS.CRON_SECRET })).status).toBe(200);
    expect((await db.execute("select username from underfoot.players")).rows).toEqual([{ username: "ada" }]);
  });
});

describeOnOneDatabase("vercel.json", (open) => {
  test("gives each address the file and the headers that the server does", async () => {
    const webRoot = builtSite();
    const { app } = await startTestServer(await open(), { webRoot });
    const ofTheFile = /^(content-(type|length)|date|etag|last-modified|accept-ranges|vary|connection)$/;
    for (const url of ["/", "/world/3/4", "/players/j.doe", "/apiary", "/sw.js", "/assets/app-1a2b.js"]) {
      const { statusCode, headers, body } = await app.inject(url);
      const there = route(vercel.routes, webRoot, url);
      const policy = Object.fromEntries(Object.entries(headers).filter(([name]) => !ofTheFile.test(name)));
      expect([there.status, there.headers, readFileSync(there.file, "utf8")], url).toEqual([
        statusCode,
        policy,
        body,
      ]);
    }
    for (const url of ["/assets/gone-9z.js", "/assets", "/gone.js"]) {
      const { status, headers } = route(vercel.routes, webRoot, url);
      expect([status, headers["cache-control"]], url).toEqual([
        (await app.inject(url)).statusCode,
        "no-store",
      ]);
    }
    expect(route(vercel.routes, webRoot, "/api/v1/world")).toEqual({
      status: 200,
      headers: {},
      isFunction: true,
    });
  });
});
