import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { temporaryFolder } from "../db/testing/folders.ts";

/** One file of each kind that the build makes. */
export function builtSite() {
  const root = temporaryFolder();
  mkdirSync(join(root, "assets"));
  writeFileSync(join(root, "index.html"), "<title>Underfoot</title>");
  writeFileSync(join(root, "sw.js"), "cache()");
  writeFileSync(join(root, "manifest.webmanifest"), "{}");
  writeFileSync(join(root, "assets/app-1a2b.js"), "start()");
  writeFileSync(join(root, "assets/app-1a2b.js.gz"), gzipSync("start()"));
  return root;
}
