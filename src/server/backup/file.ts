import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { flushPath } from "../db/embedded/durability.ts";
import { checkBackup, type Summary } from "./format.ts";

/** The file gets its name only once it is on the disk and has been read back, so one that exists is whole. */
export async function saveBackup(path: string, write: (output: Writable) => Promise<void>): Promise<Summary> {
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  // Private, because it holds the secret that signs tokens and the hashes of passwords.
  const output = createWriteStream(draft, { flags: "wx", mode: 0o600 });
  await once(output, "open");
  try {
    await write(output);
    flushPath(draft);
    const summary = await checkBackup(draft);
    await rename(draft, path);
    flushPath(dirname(path));
    return summary;
  } finally {
    output.destroy();
    await rm(draft, { force: true });
  }
}
