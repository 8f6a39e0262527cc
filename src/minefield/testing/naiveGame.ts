import type { MoveKind } from "../game.ts";

/** The rules again, as plainly and slowly as they can be put, sharing no code with the engine. */
export class NaiveGame {
  readonly open = new Set<number>();
  readonly marks = new Map<number, "flag" | "question">();
  readonly cells: number[];
  readonly width: number;
  readonly mines: Set<number>;
  lost = false;

  constructor(width: number, height: number, mines: Set<number>) {
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
    this.width = width;
    this.mines = mines;
  }

  get won() {
    return this.cells.every((cell) => this.mines.has(cell) || this.open.has(cell));
  }

  around(cell: number) {
    const dx = (other: number) => Math.abs((other % this.width) - (cell % this.width));
    const dy = (other: number) => Math.abs(Math.floor(other / this.width) - Math.floor(cell / this.width));
    return this.cells.filter((other) => other !== cell && dx(other) <= 1 && dy(other) <= 1);
  }

  number(cell: number) {
    return this.around(cell).filter((other) => this.mines.has(other)).length;
  }

  move(kind: MoveKind, cell: number) {
    if (kind === "revive") this.lost = false;
    if (this.won || this.lost) return;
    if (kind === "reveal") this.click([cell]);
    if (kind === "chord" && this.open.has(cell)) {
      const flags = this.around(cell).filter((other) => this.marks.get(other) === "flag");
      if (flags.length === this.number(cell)) this.click(this.around(cell));
    }
    if ((kind === "flag" || kind === "question") && !this.open.has(cell)) {
      if (this.marks.get(cell) === kind) this.marks.delete(cell);
      else this.marks.set(cell, kind);
    }
  }

  click(cells: number[]) {
    const unflagged = cells.filter((cell) => this.marks.get(cell) !== "flag");
    this.lost = unflagged.some((cell) => this.mines.has(cell));
    if (!this.lost) for (const cell of unflagged) this.spread(cell);
  }

  spread(cell: number) {
    if (this.open.has(cell)) return;
    this.open.add(cell);
    this.marks.delete(cell);
    if (this.number(cell) === 0) for (const other of this.around(cell)) this.spread(other);
  }
}
