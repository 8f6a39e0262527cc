import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { MIGRATIONS_FOLDER } from "../db/migrate.ts";
import { BASELINE_WASM } from "./baselineWasm.ts";

/** From here a bundle finds the packages. */
const CACHE = fileURLToPath(new URL("../../../node_modules/.cache/underfoot", import.meta.url));

export const COMMAND = new URL("../../cli/main.ts", import.meta.url);

/**
 * Bundles a program, which then starts far sooner than its source. Answers what to pass to Node.js to run it.
 * `cleanUp` is the hook that removes it.
 */
export async function bundle(
  entry: URL,
  cleanUp: (remove: () => void) => void,
  migrations = MIGRATIONS_FOLDER,
): Promise<string[]> {
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(join(CACHE, "bundle-"));
  cleanUp(() => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: { main: fileURLToPath(entry) },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  cpSync(migrations, join(outdir, "migrations"), { recursive: true });
  return [BASELINE_WASM, join(outdir, "main.mjs")];
}
