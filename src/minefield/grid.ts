export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Its point is its top left corner. */
export interface Rect extends Point, Size {}

/** Cells are numbered row by row from 0. */
export interface Grid extends Size {
  cellCount: number;
  /** Each cell's neighbours, diagonals included, in reading order. */
  neighbours: readonly (readonly number[])[];
}

const MAX_CACHED_GRIDS = 16;
const grids = new Map<string, Grid>();

export function gridOf({ width, height }: Size): Grid {
  const key = `${width}x${height}`;
  const cached = grids.get(key);
  if (cached) return cached;

  const cellCount = width * height;
  const neighbours = Array.from({ length: cellCount }, (_, cell) => cellsNear({ width, height }, cell, 1));
  const grid = { width, height, cellCount, neighbours };
  if (grids.size >= MAX_CACHED_GRIDS) grids.clear();
  grids.set(key, grid);
  return grid;
}

export function neighboursOf(grid: Grid, cell: number): readonly number[] {
  return grid.neighbours[cell] ?? [];
}

export function positionOf({ width }: Pick<Size, "width">, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** The cell at a position, or null when that is off the grid. */
export function cellAt({ width, height }: Size, x: number, y: number): number | null {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}

export function centreOf({ width, height }: Size): number {
  return Math.floor(height / 2) * width + Math.floor(width / 2);
}

export function distanceBetween(size: Pick<Size, "width">, from: number, to: number): number {
  const a = positionOf(size, from);
  const b = positionOf(size, to);
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The cells that share an edge with this one. */
export function sidesOf(size: Size, cell: number): number[] {
  const { x, y } = positionOf(size, cell);
  const sides = [
    cellAt(size, x, y - 1),
    cellAt(size, x - 1, y),
    cellAt(size, x + 1, y),
    cellAt(size, x, y + 1),
  ];
  return sides.filter((side) => side !== null);
}

/** The other cells of the square that reaches `reach` cells out from this one. */
export function cellsNear(size: Size, cell: number, reach: number): number[] {
  const { x, y } = positionOf(size, cell);
  const cells: number[] = [];
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      const near = cellAt(size, column, row);
      if (near !== null && near !== cell) cells.push(near);
    }
  }
  return cells;
}

/** For each cell, how many of its neighbours are mines. */
export function countAdjacent(grid: Grid, mines: Uint8Array): Uint8Array {
  const counts = new Uint8Array(grid.cellCount);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (!mines[cell]) continue;
    for (const neighbour of neighboursOf(grid, cell)) (counts[neighbour] as number)++;
  }
  return counts;
}
