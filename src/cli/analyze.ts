import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import type { Command } from "commander";
import { type Refusal, refuse } from "../kernel/refusal.ts";
import {
  type BoardFile,
  checkFileSize,
  MAX_FILE_BYTES,
  readBoardFile,
} from "../minefield/files/boardFile.ts";
import { reportOn } from "./boardReports.ts";
import { printLines } from "./printLines.ts";

export function addAnalyzeCommand(program: Command): void {
  program
    .command("analyze")
    .description("report on Minesweeper positions, layouts and replays")
    .argument("<files...>", `.mine, .mbf or .rawvf files, of at most ${MAX_FILE_BYTES / 1e6} MB each`)
    .option("--json", "print one line of JSON for each file")
    .action((paths: string[], flags: { json?: true }) => printLines(reportsOn(paths, flags)));
}

async function* reportsOn(paths: string[], { json }: { json?: true }): AsyncGenerator<string> {
  let gap = "";
  for (const path of paths) {
    const file = await open(path);
    const report = "refused" in file ? file : reportOn(file);
    if ("refused" in report) {
      console.error(`underfoot: ${path}: ${report.reason}`);
      process.exitCode = 1;
      continue;
    }
    yield json ? JSON.stringify(report.figures) : `${gap}${path}: ${report.lines.join("\n")}`;
    gap = "\n";
  }
}

async function open(path: string): Promise<BoardFile | Refusal> {
  try {
    const tooLarge = checkFileSize((await stat(path)).size);
    // A pipe has no size to check, so no more of it is read than shows it to be too large.
    return tooLarge ?? readBoardFile(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    if (!cause) throw error;
    return refuse("unreadable", `The file cannot be read: ${cause}.`);
  }
}
