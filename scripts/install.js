// Installs the packages when they are missing or the lockfile has changed.
// It is JavaScript because it runs before anything that could read TypeScript is there.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.underfoot-lockfile";
// An `npm install --global` or `npm pack --dry-run` that led here has left its flags in the environment.
const HERE = "--no-global --location=project --no-dry-run --no-json --prefix=.";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Underfoot needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const lockfile = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
// `prepare` often follows an install by npm itself, which leaves no stamp and need not be done twice.
const isInstalled = process.argv.includes("--if-missing")
  ? existsSync("node_modules/vite")
  : existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockfile;

if (!isInstalled) {
  console.log("Installing packages…");
  const command = `npm ci ${HERE} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, lockfile);
}
