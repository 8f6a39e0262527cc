import { BUILT_IN_MAPS } from "#games/world/content/builtInMaps.ts";
import { DAY_MS } from "#kernel/days.ts";
import type { Database } from "../../db/database.ts";
import { startTestServer } from "../../testing/testServer.ts";
import { makeAdmin } from "../moderation.ts";

/** A server in its first week, with an admin called root. */
export async function startWithAdmin(database: Database) {
  const server = await startTestServer(database);
  const root = await server.account("root");
  await makeAdmin(database.db, "root");
  await server.week();

  const read = async (path: string) => (await root.get(path)).json();
  return {
    db: database.db,
    server,
    root,
    read,
    library: async () => (await read("/admin/maps")).maps,
    /** Answers the week that is then running. */
    async passWeek() {
      server.clock.ms += 7 * DAY_MS;
      await root.renewToken();
      return server.week();
    },
  };
}

export const KITE = { ...BUILT_IN_MAPS[0].map, name: "Kite", rows: ["010", "126", "010"] };
