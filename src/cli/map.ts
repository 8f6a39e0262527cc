import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import type { Command } from "commander";
import { MAX_MAP_FILE_BYTES, readMapText, writeMapText } from "../mapmaking/mapText.ts";

export function addMapCommand(program: Command): void {
  program
    .command("map")
    .description("check a world map's TXT file, and print its clean form")
    .argument("<file>", "the map, as it was typed or as a spreadsheet saved it")
    .action(check);
}

async function check(path: string): Promise<void> {
  // One byte past the limit is enough to show that a file is too large.
  const bytes = await buffer(createReadStream(path, { end: MAX_MAP_FILE_BYTES })).catch(
    (error: NodeJS.ErrnoException) => {
      const [, cause = error.message] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
      throw new Error(`${path}: The file cannot be read: ${cause}.`);
    },
  );
  const read = readMapText(bytes);
  if ("refused" in read) throw new Error(`${path}: ${read.reason}`);
  for (const note of read.notes) console.error(`underfoot: ${path}: ${note}`);
  console.log(writeMapText(read.map).trimEnd());
}
