import { cellsNear, countAdjacent, type Grid, neighboursOf } from "../grid.ts";

const UNDECIDED = 0;
const OPEN = 1;
const MINE = 2;

/**
 * Plays a layout the way a careful person does: from one number, from two that overlap, and from the mine
 * count. It holds the mines only to learn the numbers of cells that it has proved safe.
 *
 * What it can deduce decides which boards a seed gives, so it belongs to the generator's version.
 */
export class Deducer {
  /** Work done so far. Callers bound this instead of time, so that every machine stops at the same point. */
  steps: number;

  readonly #grid: Grid;
  readonly #mines: Uint8Array;
  readonly #verdicts: Uint8Array;
  readonly #undecidedAround: Uint8Array;
  /** For an open cell, its number less the mines already proved beside it. */
  readonly #missingAround: Uint8Array;
  readonly #toRead: number[] = [];
  readonly #toCompare = new Set<number>();
  #safeLeft = 0;
  #minesLeft = 0;

  constructor(grid: Grid, mines: Uint8Array, firstCell: number) {
    this.steps = grid.cellCount;
    this.#grid = grid;
    this.#mines = mines;
    this.#verdicts = new Uint8Array(grid.cellCount);
    this.#undecidedAround = Uint8Array.from(grid.neighbours, (around) => around.length);
    this.#missingAround = countAdjacent(grid, mines);
    for (const mine of mines) this.#minesLeft += mine;
    this.#safeLeft = grid.cellCount - this.#minesLeft;
    this.#decide(firstCell, OPEN);
  }

  /** Deduces until every safe cell is known (true), or only a guess would go further (false). */
  solve(): boolean {
    while (this.#safeLeft > 0 && this.#minesLeft > 0) {
      this.steps++;
      const cell = this.#toRead.pop();
      if (cell !== undefined) this.#read(cell);
      else if (!this.#compareSomePair()) return false;
    }
    return true;
  }

  /** The cells still in doubt: on the frontier when a number touches them, and otherwise beyond it. */
  undecidedCells(): { frontier: number[]; beyond: number[] } {
    const frontier: number[] = [];
    const beyond: number[] = [];
    for (let cell = 0; cell < this.#grid.cellCount; cell++) {
      if (this.#verdicts[cell] !== UNDECIDED) continue;
      const touched = neighboursOf(this.#grid, cell).some((near) => this.#verdicts[near] === OPEN);
      (touched ? frontier : beyond).push(cell);
    }
    this.steps += this.#grid.cellCount >> 2;
    return { frontier, beyond };
  }

  /** Moves a mine between two undecided cells. All that was proved stays true, so solving can go on. */
  moveMine(from: number, to: number): void {
    this.#mines[from] = 0;
    this.#mines[to] = 1;
    this.#adjustAround(from, 0, -1);
    this.#adjustAround(to, 0, +1);
  }

  #decide(cell: number, verdict: typeof OPEN | typeof MINE): void {
    if (this.#verdicts[cell] !== UNDECIDED) return;
    this.#verdicts[cell] = verdict;
    if (verdict === OPEN) {
      this.#safeLeft--;
      this.#toRead.push(cell);
    } else {
      this.#minesLeft--;
    }
    this.#adjustAround(cell, -1, verdict === MINE ? -1 : 0);
  }

  #adjustAround(cell: number, undecidedBy: number, missingBy: number): void {
    for (const near of neighboursOf(this.#grid, cell)) {
      (this.#undecidedAround[near] as number) += undecidedBy;
      (this.#missingAround[near] as number) += missingBy;
      if (this.#isClue(near)) this.#toRead.push(near);
    }
  }

  #isClue(cell: number): boolean {
    return this.#verdicts[cell] === OPEN && this.#undecidedAround[cell] !== 0;
  }

  #read(clue: number): void {
    if (!this.#isClue(clue)) return;
    const missing = this.#missingAround[clue];
    if (missing === 0 || missing === this.#undecidedAround[clue]) {
      for (const near of neighboursOf(this.#grid, clue)) this.#decide(near, missing === 0 ? OPEN : MINE);
    } else {
      this.#toCompare.add(clue);
    }
  }

  #compareSomePair(): boolean {
    for (const clue of this.#toCompare) {
      if (this.#isClue(clue)) {
        for (const other of cellsNear(this.#grid, clue, 2)) {
          if (this.#isClue(other) && this.#compare(clue, other)) return true;
        }
      }
      this.#toCompare.delete(clue);
    }
    return false;
  }

  /** If one clue's extra mines exactly fill the cells that only it sees, those that only the other sees are safe. */
  #compare(first: number, second: number): boolean {
    this.steps++;
    const extra = (this.#missingAround[first] as number) - (this.#missingAround[second] as number);
    const onlyFirst = this.#seenOnlyBy(first, second);
    const onlySecond = this.#seenOnlyBy(second, first);
    if (extra === onlyFirst.length) return this.#settle(onlyFirst, onlySecond);
    if (-extra === onlySecond.length) return this.#settle(onlySecond, onlyFirst);
    return false;
  }

  #seenOnlyBy(clue: number, other: number): number[] {
    const shared = neighboursOf(this.#grid, other);
    return neighboursOf(this.#grid, clue).filter(
      (cell) => this.#verdicts[cell] === UNDECIDED && !shared.includes(cell),
    );
  }

  #settle(mines: number[], safe: number[]): boolean {
    for (const cell of mines) this.#decide(cell, MINE);
    for (const cell of safe) this.#decide(cell, OPEN);
    return mines.length + safe.length > 0;
  }
}
