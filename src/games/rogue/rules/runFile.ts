import * as z from "zod/mini";
import { type Refusal, refuse } from "../../../kernel/refusal.ts";
import { readSave, type SaveFormat, writeSave } from "../../../kernel/saveFormat.ts";
import { decodeText } from "../../../kernel/text.ts";
import type { Rogue, RogueStep } from "./createGame.ts";
import { commandSchema, setupSchema } from "./state.ts";
import { Timeline } from "./Timeline.ts";

export const MAX_RUN_FILE_BYTES = 2_000_000;

/** Zod reports every bad move, and overflows the stack on a file that is full of them. */
function upToFirstBadMove(moves: unknown[]): unknown[] {
  const bad = moves.findIndex((move) => !commandSchema.safeParse(move).success);
  return bad === -1 ? moves : moves.slice(0, bad + 1);
}

export const recordingSchema = z.object({
  rulesVersion: z.int(),
  setup: setupSchema,
  seed: z.string(),
  commands: z.pipe(z.pipe(z.array(z.unknown()), z.transform(upToFirstBadMove)), z.array(commandSchema)),
});
/** All that it takes to play a run again. */
export type Recording = z.infer<typeof recordingSchema>;

const RUN_FILE: SaveFormat<Recording> = { name: "run", schema: recordingSchema, migrations: [] };

export function writeRunFile({ rulesVersion, setup, seed, commands }: Recording): string {
  return writeSave(RUN_FILE, { rulesVersion, setup, seed, commands });
}

export function checkRunFileSize(bytes: number): Refusal | undefined {
  if (bytes > MAX_RUN_FILE_BYTES)
    return refuse("bad_file", `A run file is at most ${MAX_RUN_FILE_BYTES / 1e6} MB.`);
}

export function readRunFile(bytes: Uint8Array): Recording | Refusal {
  const tooLarge = checkRunFileSize(bytes.length);
  if (tooLarge) return tooLarge;
  const read = readSave(RUN_FILE, decodeText(bytes).trim());
  return "data" in read ? read.data : refuse("bad_file", read.reason);
}

/** Every step of a recorded run, its start first. */
export function replay(
  game: Rogue,
  { rulesVersion, setup, seed, commands }: Recording,
): RogueStep[] | Refusal {
  if (rulesVersion !== game.rulesVersion) {
    return refuse(
      "other_rules",
      `The run was played under version ${rulesVersion} of the rules, and these are version ${game.rulesVersion}.`,
    );
  }
  let step = game.start(setup, seed);
  if ("refused" in step) return step;
  const timeline = new Timeline(game, commands);
  const steps = [timeline.add(step)];
  for (const command of commands) {
    step = game.apply(step.state, command);
    if ("refused" in step)
      return refuse("bad_file", `Move ${steps.length} of the run cannot be made. ${step.reason}`);
    steps.push(timeline.add(step));
  }
  return steps;
}
