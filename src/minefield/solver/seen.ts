import type { BoardSpec } from "../boardSpec.ts";
import type { Grid } from "../grid.ts";
import type { SeenCell } from "../view.ts";
import type { Constraint, Position } from "./position.ts";

/** A position as the player could see it. Flags are no part of it. */
export interface Sight {
  spec: BoardSpec;
  seen: readonly SeenCell[];
}

/**
 * The square of nine cells around a cell is one number, with nine bits in reading order for each of these kinds.
 * A row of three is the same, so three rows make a square with two shifts.
 */
const UNKNOWN = 0;
const MINE = 9;
/** An unknown cell that an earlier constraint already makes a mine. */
const FORCED = 18;
const NINE_BITS = 0b111_111_111;
/** What stays of a row as it moves one cell on. */
const TWO_CELLS = (0b11 << UNKNOWN) | (0b11 << MINE);

const BIT_COUNTS = Uint8Array.from(
  { length: NINE_BITS + 1 },
  (_, bits) => bits.toString(2).replaceAll("0", "").length,
);

/** Kept between calls, since making them costs as much as the rest of the work on a small board. */
let spareRows = new Int32Array(0);
const spareCells: number[] = [];

/** `mineCount` is the whole board's, the known mines included. */
export function positionFromSeen(
  { width, height, cellCount }: Grid,
  seen: readonly SeenCell[],
  mineCount: number,
): Position {
  // The rows of three have a margin on every side, so that nothing tests for an edge.
  const stride = width + 2;
  const length = stride * (height + 2);
  if (spareRows.length < length) spareRows = new Int32Array(length);
  const rows = spareRows.fill(0, 0, stride).fill(0, length - stride, length);
  let unknownCount = 0;
  let knownMines = 0;
  for (let cell = 0, at = stride; cell < cellCount; at += 2) {
    let row = 0;
    for (const end = cell + width; cell < end; cell++) {
      const sight = seen[cell];
      const kind = typeof sight === "string" ? sight : "safe";
      if (kind === "unknown") {
        spareCells[unknownCount++] = cell;
        row |= 4 << UNKNOWN;
      } else if (kind === "mine") {
        knownMines++;
        row |= 4 << MINE;
      }
      rows[at++] = row;
      row = (row >> 1) & TWO_CELLS;
    }
    rows[at] = row;
  }

  const constraints: Constraint[] = [];
  for (let cell = 0, at = stride + 1; cell < cellCount; at += 2) {
    for (const end = cell + width; cell < end; cell++, at++) {
      const sight = seen[cell] as SeenCell;
      if (typeof sight === "string") continue;
      const square =
        (rows[at - stride] as number) | ((rows[at] as number) << 3) | ((rows[at + stride] as number) << 6);
      const minesNear = BIT_COUNTS[(square >> MINE) & NINE_BITS] as number;
      const fewest = (typeof sight === "number" ? sight : sight.fewest) - minesNear;
      const most = (typeof sight === "number" ? sight : sight.most) - minesNear;
      const unknownBits = square & NINE_BITS;
      const room = BIT_COUNTS[unknownBits] as number;
      // Most numbers say nothing new. One that is wrong always matters, even with nothing unknown beside it.
      const allowsAll = fewest <= room && most >= room;
      if (allowsAll && unknownBits === square >> FORCED) continue;
      constraints.push({ cells: cellsOf(unknownBits, cell, width), fewest, most });
      if (fewest === room) markForced(rows, unknownBits & ~(square >> FORCED), at, stride);
    }
  }
  const unknown = spareCells.slice(0, unknownCount);
  return { cellCount, unknown, mineCount: mineCount - knownMines, constraints };
}

function markForced(rows: Int32Array, square: number, centre: number, stride: number): void {
  for (let bits = square; bits !== 0; bits &= bits - 1) {
    const at = firstOf(bits, centre, stride);
    (rows[at + 1] as number) |= 1 << FORCED;
    (rows[at] as number) |= 2 << FORCED;
    (rows[at - 1] as number) |= 4 << FORCED;
  }
}

function cellsOf(square: number, centre: number, width: number): number[] {
  const cells: number[] = new Array(BIT_COUNTS[square]);
  for (let bits = square, index = 0; bits !== 0; bits &= bits - 1)
    cells[index++] = firstOf(bits, centre, width);
  return cells;
}

function firstOf(square: number, centre: number, width: number): number {
  // The lowest bit. Importing a function for it makes this hot loop slower.
  const place = 31 - Math.clz32(square & -square);
  const row = place < 3 ? -1 : place < 6 ? 0 : 1;
  return centre + row * width + place - 3 * row - 4;
}
