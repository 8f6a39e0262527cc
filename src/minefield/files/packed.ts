import type { Move } from "../game.ts";
import { readLog, writeLog } from "../moveLog.ts";
import type { FileContent } from "./boardFile.ts";
import type { Layout } from "./layout.ts";

/** A file with its moves as a log. A browser copies one string at once, and a long list of objects slowly. */
export type PackedFile =
  Exclude<FileContent, { kind: "replay" }> | ({ kind: "replay"; log: string } & Layout);

export function packFile(file: FileContent): PackedFile {
  if (file.kind !== "replay") return file;
  return { kind: "replay", spec: file.spec, mines: file.mines, log: writeLog(file.moves) };
}

export function unpackFile(file: PackedFile): FileContent {
  if (file.kind !== "replay") return file;
  return { kind: "replay", spec: file.spec, mines: file.mines, moves: readLog(file.log) as Move[] };
}
