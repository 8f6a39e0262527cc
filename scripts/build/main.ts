import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { checkBudgets } from "./budgets.ts";

const INPUTS = ["src", "scripts/build", "vite.config.ts", "package.json", "package-lock.json"];
const WEB = "dist/web";
const STAMP = "dist/.inputs";

function filesIn(path: string): string[] {
  return statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(join(path, name)))
    : [path];
}

function hashOfInputs(): string {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

async function buildWeb(): Promise<void> {
  const { build } = await import("vite");
  await build({ logLevel: "warn" });
  const manifest = JSON.parse(readFileSync(`${WEB}/.vite/manifest.json`, "utf8"));
  rmSync(`${WEB}/.vite`, { recursive: true });

  for (const file of filesIn(WEB).filter((name) => /\.(js|css|html|svg|json)$/.test(name))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(content));
  }
  for (const line of checkBudgets(manifest, (file) => statSync(`${WEB}/${file}.gz`).size)) console.log(line);
}

async function buildCommand(): Promise<void> {
  const { build } = await import("esbuild");
  await build({
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/cli.js",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20.19",
  });
  cpSync("src/server/db/migrations", "dist/migrations", { recursive: true });
}

const inputs = hashOfInputs();
const upToDate = existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs;
if (!(upToDate && process.argv.includes("--if-changed"))) {
  console.log("Building Underfoot…");
  rmSync("dist", { recursive: true, force: true });
  await buildWeb();
  await buildCommand();
  writeFileSync(STAMP, inputs);
}
