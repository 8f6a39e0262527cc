import { type Command, InvalidArgumentError } from "commander";

const MAX_RUNS = 100_000;
/** Leaves room in a seed for the run's number. */
const MAX_SEED_LENGTH = 100;

export interface SharedOptions {
  runs: number;
  seed: string;
  json?: boolean;
}

function parseRuns(text: string): number {
  const runs = Number(text);
  if (/^\d+$/.test(text) && runs >= 1 && runs <= MAX_RUNS) return runs;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_RUNS}.`);
}

function parseSeed(text: string): string {
  if (text.length <= MAX_SEED_LENGTH) return text;
  throw new InvalidArgumentError(`It must be at most ${MAX_SEED_LENGTH} characters.`);
}

export function withSharedOptions(command: Command, usualRuns = 1000): Command {
  return command
    .option("--runs <count>", "how many runs to play", parseRuns, usualRuns)
    .option(
      "--seed <text>",
      "the runs are played on the seeds <text>-1, <text>-2 and so on",
      parseSeed,
      "run",
    )
    .option("--json", "print one JSON object instead of a table");
}
