import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first, because it starts and runs with less work.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

function stop(advice: string): never {
  console.error(advice);
  process.exit(1);
}

/** The browser named by CHROMIUM, or one on PATH, or else Playwright's own, installed if need be. */
export function findChromium(): string {
  const named = process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = (name: string) => folders.map((folder) => join(folder, name));
  if (named)
    return [named, ...onPath(named)].find(existsSync) ?? stop(`CHROMIUM is ${named}, which does not exist.`);

  const found = [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);
  if (found) return found;
  try {
    console.log("Installing Chromium for the browser tests…");
    execFileSync(
      process.execPath,
      ["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"],
      { stdio: "ignore" },
    );
    return chromium.executablePath();
  } catch {
    return stop(
      "No Chromium was found or could be installed: install it (apt install chromium), or set CHROMIUM to its path.",
    );
  }
}
