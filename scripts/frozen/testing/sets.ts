// A set is what one version stored and promised. Each has a folder in frozen/, and none ever changes.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

export const FROZEN = fileURLToPath(new URL("../../../frozen", import.meta.url));

export function frozenSets(): { version: string; folder: string }[] {
  const versions = readdirSync(FROZEN).filter((name) => /^\d/.test(name));
  if (versions.length === 0) throw new Error(`${FROZEN} holds no set.`);
  return versions.map((version) => ({ version, folder: join(FROZEN, version) }));
}

// Packed, which also keeps formatters and search-and-replace away from them.
export function writeFrozen(folder: string, name: string, value: unknown): void {
  writeFileSync(join(folder, `${name}.json.gz`), gzipSync(JSON.stringify(value, null, 1), { level: 9 }));
}

export function readFrozen(folder: string, name: string) {
  return JSON.parse(gunzipSync(readFileSync(join(folder, `${name}.json.gz`))).toString());
}
