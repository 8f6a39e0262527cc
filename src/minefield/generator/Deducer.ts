import { type Random, randomBelow } from "#kernel/random.ts";
import { CellSet } from "./CellSet.ts";
import { holds, lowestBit, MASK_STRIDE, MAX_SHIFT, type PaddedLayout, toggle } from "./PaddedLayout.ts";

/** The two sets of cells that a play keeps, by their lowest bit in a row. An idle clue was read, and settled nothing. */
const UNDECIDED = 1;
const IDLE_SHIFT = 16;
const IDLE = 1 << IDLE_SHIFT;

/** What a play may use. */
export interface Skill {
  /** How many numbers it can weigh at once. */
  numbers: 1 | 2 | 3;
  /** Whether it opens all that is left once every mine is found. */
  countsMines: boolean;
}

/**
 * Plays a layout the way a careful person does: from one number, from two or three that overlap, and from the mine
 * count. A clue is an open cell with undecided neighbours. Each rule looks at the mines instead of counting,
 * which is quicker, but holds exactly when the numbers alone would prove it.
 */
export class Deducer {
  /** How often this play could go on only by two numbers, and only by three. */
  pairsUsed = 0;
  triplesUsed = 0;

  readonly #layout: PaddedLayout;
  readonly #rows: Int32Array;
  /** A stack of the cells that have been opened or woken since they were last read. */
  readonly #toRead: Int32Array;
  readonly #toCompare: CellSet;
  /** Clues that gave nothing when last compared. */
  readonly #stalled: CellSet;
  readonly #provedMines: CellSet;
  readonly #opened: Int32Array;
  #toReadCount = 0;
  #openCount = 0;
  #safeLeft = 0;
  #minesLeft = 0;

  constructor(layout: PaddedLayout) {
    this.#layout = layout;
    this.#rows = new Int32Array(layout.cellCount);
    this.#opened = new Int32Array(layout.cells.length);
    this.#toRead = new Int32Array(layout.cells.length);
    this.#toCompare = new CellSet(layout.cellCount);
    this.#stalled = new CellSet(layout.cellCount);
    this.#provedMines = new CellSet(layout.cellCount);
  }

  /** The last safe cells that this play opened, in that order. The next play writes over them. */
  lastOpened(count: number): Int32Array {
    return this.#opened.subarray(Math.max(0, this.#openCount - count), this.#openCount);
  }

  /** Forgets any earlier play, and makes the first click. */
  start(firstCell: number, mineCount: number): void {
    this.#rows.set(this.#layout.rowsOfBoard);
    for (const set of [this.#toCompare, this.#stalled, this.#provedMines]) set.clear();
    this.#toReadCount = 0;
    this.#openCount = 0;
    this.pairsUsed = 0;
    this.triplesUsed = 0;
    this.#minesLeft = mineCount;
    this.#safeLeft = this.#layout.cells.length - mineCount;
    this.#decide(firstCell);
  }

  /** Deduces, always by the fewest numbers, until every safe cell is open (true) or its skill goes no further (false). */
  solve({ numbers, countsMines }: Skill): boolean {
    while (this.#safeLeft > 0) {
      if (this.#toReadCount > 0) this.#read(this.#toRead[--this.#toReadCount] as number);
      else if (this.#toCompare.size > 0) {
        const clue = this.#toCompare.takeNewest();
        if (holds(this.#rows, clue, IDLE) && !(numbers > 1 && this.#compare(clue))) this.#stalled.add(clue);
      } else if (countsMines && this.#minesLeft === 0) this.#openTheRest();
      else if (numbers < 3 || !this.#weighAnyThree()) return false;
    }
    return true;
  }

  /** When stuck, takes a mine that is in the way off the board, so that solving can go on. */
  liftBlockingMine(random: Random): void {
    while (this.#stalled.size > 0) {
      const clue = this.#stalled.takeAny(random);
      const mines = this.#undecidedAround(clue) & this.#layout.minesAround(clue);
      if (mines === 0) continue;
      const choices: number[] = [];
      for (let rest = mines; rest !== 0; rest &= rest - 1) choices.push(this.#layout.firstOf(clue, rest));
      const mine = choices[randomBelow(random, choices.length)] as number;
      this.#layout.toggleMine(mine);
      this.#minesLeft--;
      this.#safeLeft++;
      this.#wakeAround(mine);
      return;
    }

    // No clue is left, so proved mines wall the rest off.
    let wall: number;
    do wall = this.#provedMines.takeAny(random);
    while (this.#undecidedAround(wall) === 0);
    this.#layout.toggleMine(wall);
    this.#open(wall);
  }

  /** A number settles its undecided neighbours when it needs none of them, or all. */
  #read(clue: number): void {
    const undecided = this.#undecidedAround(clue);
    const mines = undecided & this.#layout.minesAround(clue);
    if (mines === 0 || mines === undecided) this.#decideAll(clue, undecided);
    else {
      toggle(this.#rows, clue, IDLE);
      this.#toCompare.add(clue);
    }
  }

  /**
   * If what one number needs beyond another fills the cells that only it sees, those are mines, and the cells
   * that only the other sees are safe. Nothing else follows from two numbers.
   */
  #compare(clue: number): boolean {
    const layout = this.#layout;
    const own = this.#undecidedAround(clue);
    const mines = layout.minesAround(clue);
    for (let rest = this.#cluesWithinTwo(clue); rest !== 0; rest &= rest - 1) {
      const shift = lowestBit(rest) - MAX_SHIFT;
      const other = layout.shiftedBy(clue, shift);
      const theirs = this.#undecidedAround(other);
      const onlyOwn = own & ~shifted(theirs, shift);
      const onlyTheirs = theirs & ~shifted(own, -shift);
      if ((onlyOwn | onlyTheirs) === 0) continue;
      const ownMines = onlyOwn & mines;
      const theirMines = onlyTheirs & layout.minesAround(other);
      if ((ownMines === onlyOwn && theirMines === 0) || (ownMines === 0 && theirMines === onlyTheirs)) {
        this.#decideAll(clue, onlyOwn);
        this.#decideAll(other, onlyTheirs);
        this.#toCompare.add(clue);
        this.pairsUsed++;
        return true;
      }
    }
    return false;
  }

  #weighAnyThree(): boolean {
    for (let index = 0; index < this.#stalled.size; index++) {
      const clue = this.#stalled.at(index);
      if (holds(this.#rows, clue, IDLE) && this.#weigh(clue)) return true;
    }
    return false;
  }

  /** The rule for two numbers, with the other's part taken by two that share different cells with this one. */
  #weigh(clue: number): boolean {
    const layout = this.#layout;
    const own = this.#undecidedAround(clue);
    const others: { cell: number; shared: number; beyond: number; minesBeyond: number }[] = [];
    for (let rest = this.#cluesWithinTwo(clue); rest !== 0; rest &= rest - 1) {
      const shift = lowestBit(rest) - MAX_SHIFT;
      const cell = layout.shiftedBy(clue, shift);
      const shared = own & shifted(this.#undecidedAround(cell), shift);
      if (shared === 0) continue;
      const beyond = this.#undecidedAround(cell) & ~shifted(own, -shift);
      const minesBeyond = beyond & layout.minesAround(cell);

      for (const other of others) {
        const onlyOwn = own & ~shared & ~other.shared;
        if ((shared & other.shared) !== 0 || (onlyOwn | beyond | other.beyond) === 0) continue;
        const ownMines = onlyOwn & layout.minesAround(clue);
        const isStarved = ownMines === onlyOwn && (minesBeyond | other.minesBeyond) === 0;
        if (!isStarved && !(ownMines === 0 && minesBeyond === beyond && other.minesBeyond === other.beyond))
          continue;
        this.#decideAll(clue, onlyOwn);
        this.#decideAll(cell, beyond);
        // The two may have cells in common beyond this one's.
        this.#decideAll(other.cell, other.beyond & this.#undecidedAround(other.cell));
        this.triplesUsed++;
        return true;
      }
      others.push({ cell, shared, beyond, minesBeyond });
    }
    return false;
  }

  /** The five rows of five around a cell, with a bit for each clue. Nothing is waiting to be read, so all are idle. */
  #cluesWithinTwo(cell: number): number {
    const rows = this.#rows;
    const { stride } = this.#layout;
    let clues = 0;
    for (let middle = cell + 2 * stride; middle >= cell - 2 * stride; middle -= stride) {
      const row =
        ((rows[middle - 1] as number) >> IDLE_SHIFT) | (((rows[middle + 1] as number) >> IDLE_SHIFT) << 2);
      clues = (clues << MASK_STRIDE) | row;
    }
    return clues;
  }

  #undecidedAround(cell: number): number {
    return this.#layout.around(this.#rows, cell) & (IDLE - 1);
  }

  #openTheRest(): void {
    for (const cell of this.#layout.cells) {
      if (holds(this.#rows, cell, UNDECIDED) && !this.#layout.mines[cell]) this.#decide(cell);
    }
  }

  #decideAll(clue: number, mask: number): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) this.#decide(this.#layout.firstOf(clue, rest));
  }

  #decide(cell: number): void {
    this.#wakeAround(cell);
    toggle(this.#rows, cell, UNDECIDED);
    if (this.#layout.mines[cell] === 1) {
      this.#minesLeft--;
      this.#provedMines.add(cell);
    } else {
      this.#safeLeft--;
      this.#open(cell);
    }
  }

  #open(cell: number): void {
    this.#opened[this.#openCount++] = cell;
    this.#toRead[this.#toReadCount++] = cell;
  }

  #wakeAround(cell: number): void {
    for (let rest = this.#layout.around(this.#rows, cell) >> IDLE_SHIFT; rest !== 0; rest &= rest - 1) {
      const clue = this.#layout.firstOf(cell, rest);
      toggle(this.#rows, clue, IDLE);
      this.#toRead[this.#toReadCount++] = clue;
    }
  }
}

/** Shifts left, or right for a negative count. */
function shifted(mask: number, count: number): number {
  return (mask << (MAX_SHIFT + count)) >>> MAX_SHIFT;
}
