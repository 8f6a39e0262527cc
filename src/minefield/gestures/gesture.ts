import { FLAGGED, type MoveKind, QUESTIONED } from "../game.ts";

/** What the player meant, before any rules have looked at it. */
export interface Gesture {
  kind: "reveal" | "flag" | "chord";
  cell: number;
}

/** What is being held down: one cell, or a cell and its neighbours for a chord. */
export interface Press {
  cell: number;
  wide: boolean;
}

/** Flagging takes a cell from covered to flagged, then to a question mark if those are on, and back. */
export function moveKindOf({ kind }: Gesture, cover: number | undefined, questionMarks: boolean): MoveKind {
  const cyclesQuestion = cover === QUESTIONED || (cover === FLAGGED && questionMarks);
  return kind === "flag" && cyclesQuestion ? "question" : kind;
}
