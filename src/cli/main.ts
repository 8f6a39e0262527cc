#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { redactError } from "../server/db/errors.ts";
import { addAdminCommand } from "./admin.ts";
import { addAnalyzeCommand } from "./analyze.ts";
import { addBackupCommand } from "./backup.ts";
import { addGenerateCommand } from "./generate.ts";
import { addMapCommand } from "./map.ts";
import { addRestoreCommand } from "./restore.ts";
import { addServeCommand } from "./serve.ts";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

/** Commander's own default command would take a mistyped command for an argument to `serve`. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const needsCommand = first === undefined || (first.startsWith("-") && !PROGRAM_FLAGS.includes(first));
  return needsCommand ? ["serve", ...args] : args;
}

function printFailure(message: string): void {
  console.error(`underfoot: ${message.trim().replace(/\s*\n\s*/g, " ")}`);
}

const program = new Command("underfoot")
  .description(manifest.description)
  .version(manifest.version)
  .helpCommand(false)
  .addHelpText("after", "\nWith no command, underfoot serves. See its settings with: underfoot serve --help")
  .configureOutput({ outputError: (message) => printFailure(message.replace(/^error: /, "")) })
  .exitOverride();

addServeCommand(program);
addAdminCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addMapCommand(program);
addGenerateCommand(program);
addAnalyzeCommand(program);

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: "user" });
} catch (error) {
  // Commander has had its say already, and ends --help and --version in this way too.
  if (!(error instanceof CommanderError)) printFailure(redactError(error).message);
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
}
