import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import type { Refusal } from "#kernel/refusal.ts";
import type { Game, Setup } from "#minefield/game.ts";
import { fitsSpec, minesSchema, unrankedSchema } from "#minefield/history/pastGame.ts";
import { readLog, replayLog } from "#minefield/moveLog.ts";
import { splitOf } from "#minefield/statistics.ts";
import { modeSchema } from "./modes.ts";

const fields = z.extend(modeSchema, {
  /** Null for a layout from a file. */
  dealtBy: z.nullable(z.object({ generator: z.int(), seed: z.string() })),
  /** The cell that the board is dealt from. On a layout from a file, it is only a good place to begin. */
  start: z.nullable(count),
  /** Null until they are laid. */
  mines: z.nullable(minesSchema),
  unranked: unrankedSchema,
  log: z.string(),
  elapsedMs: count,
});
export type SavedGame = z.infer<typeof fields>;

/** A save that passes can be played on from, so one that cannot is set aside like any other damaged save. */
export const savedGameSchema = fields.check(
  z.refine(hasWholeBoard, { path: ["mines"], abort: true }),
  z.refine((saved) => !("refused" in replaySaved(saved)), { path: ["log"] }),
);

function hasWholeBoard({ spec, dealtBy, start, mines }: SavedGame): boolean {
  if (start !== null && start >= spec.width * spec.height) return false;
  return mines === null ? dealtBy !== null : fitsSpec(mines, spec);
}

export function minesOf({ mines }: SavedGame): Uint8Array | null {
  return mines === null ? null : Uint8Array.from(mines, Number);
}

/** `layMines` is asked only at a first reveal that has yet to be made. */
export function replaySaved(saved: SavedGame, layMines: Setup["layMines"] = () => null): Game | Refusal {
  let lay: Setup["layMines"] = () => minesOf(saved);
  const game = replayLog({ spec: saved.spec, layMines: (cell) => lay(cell) }, saved.log);
  lay = layMines;
  return game;
}

/** Whether there is play to lose by leaving it. */
export function isUnderWay(saved: SavedGame | undefined): saved is SavedGame {
  const game = saved && replaySaved(saved);
  return game !== undefined && "phase" in game && game.phase === "playing";
}

/** Whether it is that game, as it was then or with more moves. */
export function carriesOn(game: SavedGame, earlier: SavedGame): boolean {
  return game.mines === earlier.mines && game.log.startsWith(earlier.log);
}

export function usesNoFlags({ log }: Pick<SavedGame, "log">): boolean {
  const moves = readLog(log);
  return !("refused" in moves) && splitOf(moves).right === 0;
}
