import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { onTestFailed, onTestFinished } from "vitest";
import type { DatabaseSource } from "../../db/database.ts";
import { MIGRATIONS_FOLDER } from "../../db/migrate.ts";
import { type ServerProcess, spawnServer } from "./serverProcess.ts";

const MAIN = fileURLToPath(new URL("../../../cli/main.ts", import.meta.url));
/** From here a bundle finds the packages. */
const CACHE = fileURLToPath(new URL("../../../../node_modules/.cache/underfoot", import.meta.url));

/** Optimising the embedded database takes a quarter of a start, and these servers do not live to gain by it. */
const BASELINE_WASM = "--liftoff-only";

/** Bundles the command, which then starts far sooner than its source. Answers a way to serve with it. */
export async function buildRelease(
  migrations = MIGRATIONS_FOLDER,
): Promise<(source: DatabaseSource) => ServerProcess> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "release-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, "cli.mjs");
  await build({
    entryPoints: [MAIN],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  cpSync(migrations, join(folder, "migrations"), { recursive: true });

  return (source) => {
    const server =
      "url" in source
        ? spawnServer([outfile, "serve"], { DATABASE_URL: source.url })
        : spawnServer([BASELINE_WASM, outfile, "serve", "--data", source.dataDir]);
    onTestFinished(() => server.kill());
    onTestFailed(() => console.error(server.output()));
    return server;
  };
}
