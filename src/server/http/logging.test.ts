import { expect, test } from "vitest";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { PASSWORD, startTestServer } from "../testing/testServer.ts";

describeOnOneDatabase("the log", (open) => {
  async function logOfAVisit(level) {
    const database = await open();
    const lines = [];
    const server = await startTestServer(database, {
      log: { level, stream: { write: (line) => lines.push(line) } },
    });
    const ada = await server.account("lovelace");
    await ada.get("/players/lovelace?token=hunter2");
    await ada.get("/hunter2");
    await database.close();
    await ada.get("/health?token=hunter2");
    const secrets = [
      PASSWORD,
      "hunter2",
      "lovelace",
      ada.headers.authorization,
      ada.cookies.underfoot_session,
    ];
    expect(secrets.filter((secret) => lines.join().includes(secret))).toEqual([]);
    return lines.map((line) => JSON.parse(line));
  }

  const outage = { level: "warn", msg: "database unavailable", route: "/api/v1/health" };

  test("at info it tells each request by its route, and holds nothing that was sent", async () => {
    expect(await logOfAVisit("info")).toMatchObject([
      { level: "info", msg: "request", method: "POST", route: "/api/v1/auth/register", status: 200 },
      { route: "/api/v1/players/:name", address: "127.0.0.1", ms: expect.any(Number) },
      { status: 404, time: expect.stringMatching(/^\d{4}-.*Z$/) },
      outage,
      { status: 503 },
    ]);
  });

  test("at warn it tells only of trouble", async () => {
    expect(await logOfAVisit("warn")).toMatchObject([outage]);
  });
});
