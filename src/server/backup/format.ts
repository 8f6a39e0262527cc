// A backup is gzipped lines of JSON: a header, then each table's heading and rows, then a checksum of all that.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip } from "node:zlib";
import * as z from "zod/mini";
import { errorCode } from "../db/errors.ts";

const FORMAT = "underfoot-backup";
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}",`;
/** Far more than any row. Without a limit, a file with no line ends would fill the memory. */
const MAX_LINE_LENGTH = 32 * 1024 * 1024;

const headerSchema = z.object({
  createdAt: z.string(),
  /** The version that wrote it. */
  underfoot: z.string(),
  migrations: z.array(z.string()),
  /** The last number that each sequence gave out. */
  sequences: z.record(z.string(), z.string()),
});
const headingSchema = z.object({ table: z.string(), columns: z.array(z.string()) });

export type Header = z.infer<typeof headerSchema>;
export type Heading = z.infer<typeof headingSchema>;
/** A row is a JSON array of its values as PostgreSQL writes them. It is left as text, for the database to parse. */
export type Entry = { header: Header } | { heading: Heading } | { rows: string[] };

export interface Summary extends Header {
  players: number;
  rows: number;
}

export async function writeEntries(entries: AsyncIterable<Entry>, output: Writable): Promise<void> {
  async function* text(): AsyncGenerator<string> {
    const hash = createHash("sha256");
    for await (const entry of entries) {
      const lines = `${linesOf(entry)}\n`;
      hash.update(lines);
      yield lines;
    }
    yield `${checksumLine(hash.digest("hex"))}\n`;
  }
  // Speed comes before size, because the snapshot is held open meanwhile.
  await pipeline(text, createGzip({ level: constants.Z_BEST_SPEED }), output);
}

function linesOf(entry: Entry): string {
  if ("rows" in entry) return entry.rows.join("\n");
  return JSON.stringify(
    "heading" in entry ? entry.heading : { format: FORMAT, version: VERSION, ...entry.header },
  );
}

function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

/** Nothing that it gives can be trusted until it has ended without an error. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  const hash = createHash("sha256");
  let state: "header" | "tables" | "ended" = "header";
  for await (const lines of readLines(path)) {
    let rows: string[] = [];
    for (const line of lines) {
      if (state === "ended") throw damaged();
      if (line.startsWith("[")) rows.push(line);
      else {
        if (rows.length > 0) yield { rows };
        rows = [];
        if (state === "header") {
          yield { header: parseHeader(line) };
          state = "tables";
        } else if (line.startsWith('{"table":')) yield { heading: parseLine(headingSchema, line) };
        else if (line === checksumLine(hash.copy().digest("hex"))) state = "ended";
        else throw damaged();
      }
      hash.update(`${line}\n`);
    }
    if (rows.length > 0) yield { rows };
  }
  if (state !== "ended") throw cutOff();
}

/** Reads a whole backup, and throws unless it is sound. */
export async function checkBackup(path: string): Promise<Summary> {
  let header: Header | undefined;
  let table = "";
  const counts = { players: 0, rows: 0 };
  for await (const entry of readEntries(path)) {
    if ("header" in entry) header = entry.header;
    else if ("heading" in entry) table = entry.heading.table;
    else {
      counts.rows += entry.rows.length;
      if (table === "players") counts.players += entry.rows.length;
    }
  }
  if (!header) throw notABackup();
  return { ...header, ...counts };
}

function parseHeader(line: string): Header {
  const { version } = parseLine(z.object({ version: z.number() }), line);
  if (version > VERSION) throw fromTheFuture();
  return parseLine(headerSchema, line);
}

function parseLine<T>(schema: z.ZodMiniType<T>, line: string): T {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw damaged();
  }
}

/** The whole lines of each chunk, since a promise for every row would take longer than the rest of the work. */
async function* readLines(path: string): AsyncGenerator<string[]> {
  const text = createGunzip({ chunkSize: 256 * 1024 }).setEncoding("utf8");
  // A failure of either stream also ends the loop below, which reports it.
  pipeline(createReadStream(path), text).catch(() => {});
  let rest = "";
  let opening = "";
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      opening += chunk.slice(0, OPENING.length - opening.length);
      if (!OPENING.startsWith(opening)) throw notABackup();
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      if (rest.length > MAX_LINE_LENGTH) throw damaged();
      yield lines;
    }
  } catch (error) {
    if (errorCode(error) === "Z_BUF_ERROR") throw cutOff();
    if (!errorCode(error)?.startsWith("Z_")) throw error;
    throw (error as Error).message === "incorrect header check" && !opening ? notABackup() : damaged();
  }
  if (rest !== "") throw cutOff();
}

const notABackup = (): Error => new Error("it is not a gzipped file that `underfoot backup` wrote");
const cutOff = (): Error => new Error("the backup is cut off before its end");
const damaged = (): Error => new Error("the backup is damaged or has been altered");
export const fromTheFuture = (): Error =>
  new Error("the backup was made by a newer version, so upgrade Underfoot first");
