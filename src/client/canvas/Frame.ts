import { positionOf, type Rect, type Size } from "#minefield/grid.ts";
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
  /** What is being drawn: the whole canvas, unless this is a part of a frame. */
  readonly area: Rect;
  /** False where the canvas still shows the last frame. */
  blank = true;
  readonly #layout: Layout;
  readonly #camera: Framing;
  readonly #framing: Framing;

  constructor(context: CanvasRenderingContext2D, layout: Layout, camera: Framing, area?: Rect) {
    const { x, y, cell } = camera;
    this.context = context;
    this.area = area ?? { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height };
    this.#layout = layout;
    this.#camera = camera;
    const ratio = devicePixelRatio;
    this.#framing = { x: Math.round(x * ratio), y: Math.round(y * ratio), cell: cell * ratio };
    this.side = Math.max(1, Math.ceil(cell * ratio - 0.01));
  }

  /** The whole grid, parts off the canvas included. */
  get bounds(): Rect {
    const { x, y, cell } = this.#framing;
    const { width, height } = shownSize(this.#layout);
    return { x, y, width: Math.round(width * cell), height: Math.round(height * cell) };
  }

  squareOf(cell: number): Square {
    const { column, row } = shownPosition(this.#layout, cell);
    const { x, y, cell: pitch } = this.#framing;
    return { x: x + Math.round(column * pitch), y: y + Math.round(row * pitch), side: this.side };
  }

  /** A point of the grid, given in cells from its corner. */
  pointAt({ x, y }: { x: number; y: number }): { x: number; y: number } {
    const [across, down] = this.#layout.turned ? [y, x] : [x, y];
    return {
      x: this.#framing.x + across * this.#framing.cell,
      y: this.#framing.y + down * this.#framing.cell,
    };
  }

  wipe({ x, y, width, height }: Rect = this.area): void {
    if (!this.blank) this.context.clearRect(x, y, width, height);
  }

  /** The same drawing, of one area, onto another canvas. */
  part(context: CanvasRenderingContext2D, area: Rect): Frame {
    return new Frame(context, this.#layout, this.#camera, area);
  }

  /** The smallest area that holds these cells, with a margin in pixels. */
  areaAround(cells: readonly number[], margin = 0): Rect {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const cell of cells) {
      const { x, y, side } = this.squareOf(cell);
      [left, top] = [Math.min(left, x - margin), Math.min(top, y - margin)];
      [right, bottom] = [Math.max(right, x + side + margin), Math.max(bottom, y + side + margin)];
    }
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  visibleCells(): number[] {
    const { x, y, cell } = this.#framing;
    const { width, height } = shownSize(this.#layout);
    const { area } = this;
    // Rounding to whole pixels can carry a cell a little past its share of the grid.
    const first = (offset: number): number => Math.max(0, Math.floor((offset - 2) / cell));
    const lastColumn = Math.min(width, (area.x + area.width + 1 - x) / cell);
    const lastRow = Math.min(height, (area.y + area.height + 1 - y) / cell);
    const cells: number[] = [];
    for (let row = first(area.y - y); row < lastRow; row++) {
      for (let column = first(area.x - x); column < lastColumn; column++) {
        cells.push(cellShownAt(this.#layout, column, row));
      }
    }
    return cells;
  }
}
