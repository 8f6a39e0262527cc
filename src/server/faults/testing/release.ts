import { onTestFailed, onTestFinished } from "vitest";
import type { DatabaseSource } from "../../db/database.ts";
import { bundle, COMMAND } from "../../testing/bundle.ts";
import { type ServerProcess, spawnServer } from "./serverProcess.ts";

/** Builds the command, perhaps with other migrations than today's. Answers a way to serve with it. */
export async function buildRelease(migrations?: string): Promise<(source: DatabaseSource) => ServerProcess> {
  const command = await bundle(COMMAND, onTestFinished, migrations);
  return (source) => {
    const server =
      "url" in source
        ? spawnServer([...command, "serve"], { DATABASE_URL: source.url })
        : spawnServer([...command, "serve", "--data", source.dataDir]);
    onTestFinished(() => server.kill());
    onTestFailed(() => console.error(server.output()));
    return server;
  };
}
