import type { Size } from "../grid.ts";

/**
 * A set of one cell's neighbours is a mask: the neighbour at (dx, dy) is bit 6 + dx + 5 dy. Rows are five bits
 * apart, so that shifting a mask to a cell up to two columns away wraps nothing into that cell's neighbours.
 */
export const MASK_STRIDE = 5;
const CENTRE_BIT = 6;
/** The furthest that a mask is shifted: two rows and two columns. */
export const MAX_SHIFT = 2 * MASK_STRIDE + 2;

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Rows and columns off the board, so that looking two cells away needs no test for an edge. */
const MARGIN = 2;

/**
 * A set of cells is kept as rows of three: at each cell, a bit each for its left neighbour, itself and its right
 * neighbour. So a change writes three numbers, and a mask reads three. One array can hold two sets, and `set` is the
 * lowest of a set's bits.
 */
export function toggle(rows: Int32Array, cell: number, set: number): void {
  (rows[cell + 1] as number) ^= set;
  (rows[cell] as number) ^= set << 1;
  (rows[cell - 1] as number) ^= set << 2;
}

export function holds(rows: Int32Array, cell: number, set: number): boolean {
  return ((rows[cell] as number) & (set << 1)) !== 0;
}

/** Mines on a board with a margin round it. Its cells are numbered with the margin, unlike a grid's. */
export class PaddedLayout {
  readonly stride: number;
  readonly cellCount: number;
  /** The cells of the board itself, so that its index is the grid's number for each. */
  readonly cells: Int32Array;
  readonly mines: Uint8Array;
  /** The set of all those cells. */
  readonly rowsOfBoard: Int32Array;
  readonly #rowsOfMines: Int32Array;
  readonly #list: Int32Array;
  /** For five rows of five in reading order: how far each cell is from the middle one. */
  readonly #offsets = new Int32Array(2 * MAX_SHIFT + 1);

  constructor({ width, height }: Size) {
    this.stride = width + MARGIN;
    this.cellCount = this.stride * (height + 2 * MARGIN) + MARGIN;
    this.cells = new Int32Array(width * height);
    this.#list = new Int32Array(width * height);
    this.mines = new Uint8Array(this.cellCount);
    this.rowsOfBoard = new Int32Array(this.cellCount);
    this.#rowsOfMines = new Int32Array(this.cellCount);
    for (let bit = 0; bit <= 2 * MAX_SHIFT; bit++) {
      this.#offsets[bit] = (Math.floor(bit / MASK_STRIDE) - 2) * this.stride + (bit % MASK_STRIDE) - 2;
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = (y + MARGIN) * this.stride + x + MARGIN;
        this.cells[y * width + x] = cell;
        toggle(this.rowsOfBoard, cell, 1);
      }
    }
  }

  /** Every cell of the board but these, which are as a grid numbers them. The next call writes over the list. */
  cellsExcept(gridCells: readonly number[]): Int32Array {
    let [next, count] = [0, 0];
    for (const skipped of [...gridCells.toSorted((a, b) => a - b), this.cells.length]) {
      while (next < skipped) this.#list[count++] = this.cells[next++] as number;
      next++;
    }
    return this.#list.subarray(0, count);
  }

  /** The first of the neighbours in a mask. `mask & (mask - 1)` is the rest of them. */
  firstOf(cell: number, mask: number): number {
    return this.shiftedBy(cell, lowestBit(mask) - CENTRE_BIT);
  }

  /** The cell at (dx, dy) from this one, where `shift` is dx + 5 dy. */
  shiftedBy(cell: number, shift: number): number {
    return cell + (this.#offsets[shift + MAX_SHIFT] as number);
  }

  toggleMine(cell: number): void {
    (this.mines[cell] as number) ^= 1;
    toggle(this.#rowsOfMines, cell, 1);
  }

  clearMines(): void {
    this.mines.fill(0);
    this.#rowsOfMines.fill(0);
  }

  /** The mask of a set's cells around a cell that is not in it. */
  around(rows: Int32Array, cell: number): number {
    const above = rows[cell - this.stride] as number;
    const below = rows[cell + this.stride] as number;
    return above | ((rows[cell] as number) << MASK_STRIDE) | (below << (2 * MASK_STRIDE));
  }

  minesAround(cell: number): number {
    return this.around(this.#rowsOfMines, cell);
  }

  /** The mines as a grid numbers them. */
  withoutMargin(): Uint8Array {
    const mines = new Uint8Array(this.cells.length);
    for (let cell = 0; cell < mines.length; cell++)
      mines[cell] = this.mines[this.cells[cell] as number] as number;
    return mines;
  }
}
