import { applyMove, type Game, lastMoveAt, type MoveKind, type Setup, startGame } from "../game.ts";
import { viewBoard } from "../view.ts";

/** A fixed layout, drawn with `*` for a mine and `.` for a safe cell. */
export function drawnSetup(...rows: string[]): Setup {
  const mines = Uint8Array.from(rows.join(""), (symbol) => Number(symbol === "*"));
  const mineCount = mines.reduce((sum, mine) => sum + mine, 0);
  return { spec: { width: rows[0]?.length ?? 0, height: rows.length, mineCount }, layMines: () => mines };
}

export function drawnGame(...rows: string[]): Game {
  return startGame(drawnSetup(...rows));
}

/** Makes a move a second after the last one. */
export function play(game: Game, kind: MoveKind, x: number, y: number) {
  const at = game.phase === "ready" ? 0 : lastMoveAt(game) + 1000;
  return applyMove(game, { kind, cell: y * game.grid.width + x, at });
}

const SYMBOLS = { covered: "#", flag: "F", question: "?", mine: "*", hit: "!", wrongFlag: "x" };

export function picture(game: Game): string[] {
  const cells = viewBoard(game).map((view) => (typeof view === "number" ? view : SYMBOLS[view]));
  return cells.join("").match(new RegExp(`.{${game.grid.width}}`, "g")) ?? [];
}
