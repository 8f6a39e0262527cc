import type { Move, MoveKind } from "../../game.ts";
import { drawnSetup } from "../../testing/drawnGame.ts";
import type { Recording } from "../recording.ts";

/**
 * A game from a drawing, rows apart by spaces. `*` is a mine, `.` a safe cell, `o` one that was clicked, `F` a
 * flagged mine, `f` a flagged safe cell, `!` a mine that was then clicked, and `c` a number that was then chorded.
 */
export function drawnRecording(drawing: string): Recording {
  const rows = drawing.split(" ");
  const { spec, layMines } = drawnSetup(...rows.map((row) => row.replace(/[F!]/g, "*")));
  const symbols = [...rows.join("")];
  const movesOn = (kind: MoveKind, wanted: string): Move[] =>
    symbols.flatMap((symbol, cell) => (wanted.includes(symbol) ? [{ kind, cell, at: 0 }] : []));
  const moves = [
    ...movesOn("reveal", "oc"),
    ...movesOn("flag", "Ff"),
    ...movesOn("reveal", "!"),
    ...movesOn("chord", "c"),
  ];
  return { spec, mines: layMines(0), moves: moves.map((move, index) => ({ ...move, at: 1000 * index })) };
}

/** Every other cell of every other row is open, which links the whole board and decides next to nothing. */
export function latticeDrawing(side: number): string {
  const symbolAt = (x: number, y: number): string => {
    if (x % 2 === 1 && y % 2 === 1) return "o";
    return (x + 2 * y) % 3 === 0 ? "*" : ".";
  };
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => symbolAt(x, y)).join(""),
  ).join(" ");
}
