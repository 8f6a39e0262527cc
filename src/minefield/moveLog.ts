import { type Refusal, refuse } from "../kernel/refusal.ts";
import { applyMove, type Game, type Move, type MoveKind, type Setup, startGame } from "./game.ts";

// A log is its version, then for each move a capital letter, the cell, a dot, and the milliseconds since the
// move before. Numbers are in base 36: `1R14.0F15.dw` reveals cell 40, and flags cell 41 half a second later.
const VERSION = "1";
const LETTERS: Readonly<Record<MoveKind, string>> = {
  reveal: "R",
  flag: "F",
  question: "Q",
  chord: "C",
  revive: "V",
  concede: "X",
};
const KINDS = new Map(Object.entries(LETTERS).map(([kind, letter]) => [letter, kind as MoveKind]));
// No leading zeros: one list of moves has one spelling, so logs can be compared as text.
const MOVE = /^([A-Z])(0|[1-9a-z][0-9a-z]{0,3})\.(0|[1-9a-z][0-9a-z]{0,5})$/;

export const EMPTY_LOG = VERSION;

export function writeLog(moves: readonly Move[]): string {
  let log = VERSION;
  let before = 0;
  for (const { kind, cell, at } of moves) {
    log += `${LETTERS[kind]}${cell.toString(36)}.${(at - before).toString(36)}`;
    before = at;
  }
  return log;
}

export function readLog(log: string): Move[] | Refusal<"bad_log"> {
  const [version, ...tokens] = log.split(/(?=[A-Z])/);
  if (version !== VERSION) return refuse("bad_log", `The log does not start with its version, ${VERSION}.`);

  const moves: Move[] = [];
  let at = 0;
  for (const token of tokens) {
    const [, letter = "", cell = "", wait = ""] = MOVE.exec(token) ?? [];
    const kind = KINDS.get(letter);
    if (!kind) return refuse("bad_log", `Move ${moves.length + 1} of the log cannot be read.`);
    at += Number.parseInt(wait, 36);
    moves.push({ kind, cell: Number.parseInt(cell, 36), at });
  }
  return moves;
}

export function replayLog(setup: Setup, log: string): Game | Refusal<"bad_log"> {
  const moves = readLog(log);
  if ("refused" in moves) return moves;
  const game = startGame(setup);
  for (const [index, move] of moves.entries()) {
    const result = applyMove(game, move);
    if ("refused" in result)
      return refuse("bad_log", `Move ${index + 1} of the log fails: ${result.reason}.`);
  }
  return game;
}

/** Whether `later` holds every move of `earlier`, and at least one more. */
export function continuesLog(later: string, earlier: string): boolean {
  return later.startsWith(earlier) && /[A-Z]/.test(later.charAt(earlier.length));
}

/** A log cut just before each of its revivals. */
export function splitAtRevivals(log: string): string[] {
  return log.split(new RegExp(`(?=${LETTERS.revive})`));
}

/** Whether a sound log has accepted a loss, which can only be its last move. */
export function endsOnConcession(log: string): boolean {
  return log.includes(LETTERS.concede);
}
