import { positionOf, type Size } from "../../minefield/grid.ts";
import type { Framing } from "./framing.ts";

/** A square on the canvas, in device pixels. */
export interface Square {
  x: number;
  y: number;
  side: number;
}

export interface Layout {
  size: Size;
  /** Rows are shown as columns, so that a wide grid suits a tall screen. */
  turned: boolean;
}

export function shownSize({ size, turned }: Layout): Size {
  return turned ? { width: size.height, height: size.width } : size;
}

export function shownPosition({ size, turned }: Layout, cell: number): { column: number; row: number } {
  const { x, y } = positionOf(size, cell);
  return turned ? { column: y, row: x } : { column: x, row: y };
}

export function cellShownAt({ size, turned }: Layout, column: number, row: number): number {
  return turned ? column * size.width + row : row * size.width + column;
}

/** One drawing of a grid. It works in whole device pixels, so edges are sharp at any pixel ratio. */
export class Frame {
  readonly context: CanvasRenderingContext2D;
  readonly now = performance.now();
  readonly side: number;
  readonly #layout: Layout;
  readonly #framing: Framing;

  constructor(context: CanvasRenderingContext2D, layout: Layout, { x, y, cell }: Framing) {
    this.context = context;
    this.#layout = layout;
    const ratio = devicePixelRatio;
    this.#framing = { x: Math.round(x * ratio), y: Math.round(y * ratio), cell: cell * ratio };
    this.side = Math.max(1, Math.ceil(cell * ratio - 0.01));
  }

  /** The whole grid, parts off the canvas included. */
  get bounds(): { x: number; y: number; width: number; height: number } {
    const { x, y, cell } = this.#framing;
    const { width, height } = shownSize(this.#layout);
    return { x, y, width: Math.round(width * cell), height: Math.round(height * cell) };
  }

  squareOf(cell: number): Square {
    const { column, row } = shownPosition(this.#layout, cell);
    const { x, y, cell: pitch } = this.#framing;
    return { x: x + Math.round(column * pitch), y: y + Math.round(row * pitch), side: this.side };
  }

  visibleCells(): number[] {
    const { x, y, cell } = this.#framing;
    const { width, height } = shownSize(this.#layout);
    const lastColumn = Math.min(width, (this.context.canvas.width - x) / cell);
    const lastRow = Math.min(height, (this.context.canvas.height - y) / cell);
    const cells: number[] = [];
    for (let row = Math.max(0, Math.floor(-y / cell)); row < lastRow; row++) {
      for (let column = Math.max(0, Math.floor(-x / cell)); column < lastColumn; column++) {
        cells.push(cellShownAt(this.#layout, column, row));
      }
    }
    return cells;
  }
}
