import { type Game, isOver, type Move } from "../game.ts";
import { type CellView, minesUnflagged, viewCell } from "../view.ts";
import { playBack, type Recording } from "./recording.ts";

interface Change {
  cell: number;
  before: CellView;
  after: CellView;
}

/** A recording that can be looked at after any move. It keeps what each move changed, so seeking replays no rules. */
export class Timeline {
  /** The game as it ended. */
  readonly end: Game;
  readonly #changes: Change[][] = [];
  readonly #minesLeft: number[];
  readonly #cells: CellView[];
  #played: number;

  constructor(recording: Recording) {
    const cells = new Array<CellView>(recording.mines.length).fill("covered");
    this.#minesLeft = [recording.spec.mineCount];
    this.end = playBack(recording, (game, move, opened) => {
      const showsMines = isOver(game) && game.phase !== "hit";
      const touched = showsMines ? cells.keys() : [...opened, game.hitCell ?? move.cell];
      const changes: Change[] = [];
      for (const cell of touched) {
        const change = { cell, before: cells[cell] as CellView, after: viewCell(game, cell) };
        if (change.before !== change.after) changes.push(change);
        cells[cell] = change.after;
      }
      this.#changes.push(changes);
      this.#minesLeft.push(minesUnflagged(game));
    });
    this.#cells = cells;
    this.#played = this.moves.length;
  }

  get moves(): readonly Move[] {
    return this.end.moves;
  }

  /** The board after the first `played` moves. */
  after(played: number): { cells: CellView[]; minesLeft: number } {
    while (this.#played < played) {
      for (const { cell, after } of this.#changes[this.#played++] ?? []) this.#cells[cell] = after;
    }
    while (this.#played > played) {
      for (const { cell, before } of this.#changes[--this.#played] ?? []) this.#cells[cell] = before;
    }
    return { cells: this.#cells.slice(), minesLeft: this.#minesLeft[played] as number };
  }
}
