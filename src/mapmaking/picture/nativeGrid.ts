import { cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { MAX_MAP_SIDE } from "../worldMap.ts";
import { CLEAR, contrast, type Pixels, type Scan } from "./pixels.ts";

/** More than JPEG's noise. */
const STRONG_CONTRAST = 40;
const SMALLEST_LOOSE_CELL = 4;
const FEWEST_LINES = 4;
const SHARE_ON_LINES = 0.9;

/** For each gap between two columns, or two rows: how many pixels differ across it. */
interface Edges {
  any: Int32Array;
  strong: Int32Array;
}

/** Where the middles of a sprite's own pixels lie in the picture. */
export interface NativeGrid {
  columns: number[];
  rows: number[];
}

/** Finds the grid of an enlarged sprite. Null for a picture that shows none, or one too large for a map. */
export function findNativeGrid(scan: Scan): NativeGrid | null {
  const [across, down] = measureEdges(scan);
  const grid = exactGrid(across.any, down.any) ?? looseGrid(across, down);
  return grid && Math.max(grid.columns.length, grid.rows.length) <= MAX_MAP_SIDE ? grid : null;
}

export function sampleGrid(scan: Scan, { columns, rows }: NativeGrid): Pixels {
  const colors = rows.flatMap((y) => {
    const row = scan.rowAt(y);
    return columns.map((x) => row[x] ?? CLEAR);
  });
  return { width: columns.length, height: rows.length, colors: Int32Array.from(colors) };
}

function measureEdges({ width, height, rowAt }: Scan): [across: Edges, down: Edges] {
  const across = { any: new Int32Array(width), strong: new Int32Array(width) };
  const down = { any: new Int32Array(height), strong: new Int32Array(height) };
  const note = ({ any, strong }: Edges, at: number, from: number, to: number): void => {
    (any[at] as number)++;
    if (contrast(from, to) >= STRONG_CONTRAST) (strong[at] as number)++;
  };

  let above = rowAt(0);
  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    let left = row[0] ?? CLEAR;
    for (let x = 0; x < width; x++) {
      const color = row[x] ?? CLEAR;
      if (color !== left) note(across, x, left, color);
      if (color !== above[x]) note(down, y, above[x] ?? CLEAR, color);
      left = color;
    }
    above = row;
  }
  return [across, down];
}

/** Enlarged by a whole factor and saved without loss, every edge is at a multiple of that factor. */
function exactGrid(across: Int32Array, down: Int32Array): NativeGrid | null {
  const edges = [across, down].flatMap((counts) => [...counts.keys()].filter((at) => counts[at]));
  const factor = [...edges, across.length, down.length].reduce(greatestDivisor);
  if (factor === 1 || edges.length === 0) return null;
  return { columns: middles([0, across.length], factor), rows: middles([0, down.length], factor) };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Cropped, enlarged by a fraction or saved as a JPEG, its strong edges still gather on evenly spaced lines. */
function looseGrid(across: Edges, down: Edges): NativeGrid | null {
  const [columns, rows] = [linesOf(across), linesOf(down)];
  if (!columns || !rows) return null;
  const gaps = [columns, rows].flatMap((lines) =>
    lines.slice(1).map((at, index) => at - (lines[index] ?? 0)),
  );
  const smallest = Math.min(...gaps);
  const singles = gaps.filter((gap) => gap < 1.5 * smallest);
  const rough = sum(singles) / singles.length;
  const pitch = sum(gaps) / sum(gaps.map((gap) => Math.round(gap / rough)));
  const fits = (gap: number): boolean =>
    Math.abs(gap - pitch * Math.round(gap / pitch)) <= Math.max(1.2, pitch / 10);
  if (pitch < SMALLEST_LOOSE_CELL || singles.length < FEWEST_LINES || !gaps.every(fits)) return null;
  return {
    columns: middles([0, ...columns, across.any.length], pitch),
    rows: middles([0, ...rows, down.any.length], pitch),
  };
}

/** The places that nearly all edges are at or beside, if there are such. */
function linesOf({ any, strong }: Edges): number[] | null {
  const at = (index: number): number => strong[index] ?? 0;
  const faint = Math.max(...strong) / 25;
  const isPeak = (index: number): boolean =>
    cheapest([index - 2, index - 1, index, index + 1, index + 2], (near) => -at(near)) === index;
  const lines = [...strong.keys()].filter((index) => at(index) > faint && isPeak(index));
  // A small picture with no noise may be a sprite at its own size, where an edge off the lines is a detail.
  const isStrict = any.length <= MAX_MAP_SIDE && sum(any) < 2 * sum(strong);
  const gathers = isStrict
    ? sum(lines.map((index) => any[index] ?? 0)) === sum(any)
    : sum(lines.map((index) => at(index - 1) + at(index) + at(index + 1))) >= SHARE_ON_LINES * sum(strong);
  return lines.length >= FEWEST_LINES && gathers ? lines : null;
}

/** Cuts the stretch between each line and the next into cells of about this pitch. */
function middles(lines: readonly number[], pitch: number): number[] {
  return lines.slice(1).flatMap((end, index) => {
    const start = lines[index] ?? 0;
    const length = Math.round((end - start) / pitch);
    return Array.from({ length }, (_, cell) => Math.floor(start + ((cell + 0.5) * (end - start)) / length));
  });
}
