// The server as a function, for Vercel. The platform serves the browser app, and hands every API request to this.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyInstance } from "fastify";
import { ERROR_STATUS } from "../protocol/api.ts";
import { offerFirstAdmin } from "../server/admin/firstAdmin.ts";
import { buildApp } from "../server/app.ts";
import { openDatabase } from "../server/db/database.ts";
import { reasonFor, redactError } from "../server/db/errors.ts";
import { API_HEADERS } from "../server/http/protections.ts";
import { environment, postgresAt, serverSettings } from "./settings.ts";

/** A function has no disk to keep a database on, and no timer but the scheduler's call. */
const REQUIRED = ["DATABASE_URL", "UNDERFOOT_SECRET", "CRON_SECRET"];

export function createHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  let starting: Promise<FastifyInstance> | undefined;

  return async (request, response) => {
    const missing = REQUIRED.filter((name) => !environment(name));
    if (missing.length > 0)
      return answerUnavailable(response, `Set ${missing.join(", ")}, and deploy again.`);
    try {
      starting ??= start();
      (await starting).server.emit("request", request, response);
    } catch (error) {
      // The next request tries again, since the database may be back by then.
      starting = undefined;
      answerUnavailable(response, "The function's log says why.", redactError(error).message);
    }
  };
}

async function start(): Promise<FastifyInstance> {
  const settings = serverSettings();
  const now = (): Date => new Date();
  let app: FastifyInstance | undefined;
  const database = await openDatabase(postgresAt(environment("DATABASE_URL") ?? ""), {
    onBackgroundError: (error) => app?.log.warn({ reason: reasonFor(error) }, "database warning"),
  });
  try {
    // Only the platform can reach a function, and it writes the forwarding headers itself.
    app = await buildApp({ ...settings, database, now, trustProxy: true });
    const claimPath = await offerFirstAdmin({ db: database.db, now });
    if (claimPath) console.log(`This server has no admin. To become one, open ${claimPath} on your site.`);
    await app.ready();
    return app;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** A reason may name the database's host, so visitors get only the advice. */
function answerUnavailable(response: ServerResponse, advice: string, reason = advice): void {
  console.error(`Underfoot cannot start. ${reason}`);
  response
    .writeHead(ERROR_STATUS.unavailable, {
      ...API_HEADERS,
      "content-type": "application/json; charset=utf-8",
    })
    .end(JSON.stringify({ error: { code: "unavailable", message: `Underfoot cannot start. ${advice}` } }));
}
