import * as z from "zod/mini";
import type { SaveFormat } from "../../../kernel/saveFormat.ts";
import { type Command, commandSchema } from "./state/commands.ts";
import { stateSchema } from "./state/state.ts";

/** Past this the history is dropped, and the state goes on alone. A whole game makes about a quarter as many. */
const MAX_HISTORY = 4000;
export const MAX_LOG_LINES = 150;

const logLineSchema = z.object({
  serial: z.int(),
  /** Runs of text. A colour is `#rrggbb` or the name of a token. */
  parts: z.array(
    z.object({ text: z.string(), color: z.optional(z.string().check(z.regex(/^(#[0-9a-f]{6}|[a-z-]+)$/))) }),
  ),
  tone: z.enum(["round", "act", "effect", "alarm"]),
  /** The rule or Trait that chose an action, and why earlier rules did not. */
  why: z.optional(z.string()),
  skipped: z.optional(z.array(z.string())),
});
export type LogLine = z.infer<typeof logLineSchema>;

/** The length is checked first, because zod would report every bad entry of a huge list. */
function atMost<T extends z.ZodMiniType>(most: number, entry: T): z.ZodMiniType<z.output<T>[]> {
  return z.pipe(
    z.array(z.unknown()).check(z.maxLength(most)),
    z.array(entry) as z.ZodMiniType<z.output<T>[], unknown[]>,
  );
}

const savedGameSchema = z.object({
  rulesVersion: z.int(),
  seed: z.string(),
  state: stateSchema,
  /** With the seed and the hero's name, it plays the game again under the same rules. */
  history: z.nullable(
    atMost(MAX_HISTORY, z.object({ command: commandSchema, times: z.int().check(z.minimum(1)) })),
  ),
  /** The latest fight's log. */
  log: atMost(MAX_LOG_LINES, logLineSchema),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

/** The browser's save and the exported file are the same text. */
export const SAVE_FORMAT: SaveFormat<SavedGame> = { name: "game", schema: savedGameSchema, migrations: [] };

export function withCommand(history: SavedGame["history"], command: Command): SavedGame["history"] {
  if (!history) return null;
  const last = history.at(-1);
  if (command.type === "step" && last?.command.type === "step")
    return history.with(-1, { command, times: last.times + 1 });
  return history.length < MAX_HISTORY ? [...history, { command, times: 1 }] : null;
}
