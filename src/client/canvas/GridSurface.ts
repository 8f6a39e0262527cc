import { cellAt, type Point, type Size } from "#minefield/grid.ts";
import { keyName } from "../input/keyName.ts";
import { createStore } from "../store.ts";
import { Camera, type CameraOptions } from "./Camera.ts";
import { contextOf } from "./drawing.ts";
import { cellShownAt, Frame, type Layout, shownPosition, shownSize } from "./Frame.ts";
import type { View } from "./framing.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
const STRIDE = 5;

export interface SurfaceOptions {
  size: Size;
  camera: CameraOptions;
  /** Whether a wide grid may be turned on a tall screen. */
  mayTurn?(): boolean;
  /** Wipes what it must of the last frame. Answers true while something is still moving, to be called again. */
  paint(frame: Frame): boolean;
  onCameraMove?(): void;
}

/** A canvas that shows a grid through a camera. It draws when asked to, at most once a frame, and then sleeps. */
export class GridSurface {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  /** What the canvas shows. It changes as a frame is drawn, so that whatever follows it moves in that same frame. */
  readonly view = createStore<View | null>(null);

  readonly #options: SurfaceOptions;
  readonly #layout: Layout;
  readonly #lifetime = new AbortController();
  readonly #resizes = new ResizeObserver(() => this.layOut());
  #frameRequest: number | null = null;

  constructor(canvas: HTMLCanvasElement, options: SurfaceOptions) {
    this.canvas = canvas;
    this.#options = options;
    this.#layout = { size: options.size, turned: false };
    this.camera = new Camera(canvas, options.camera, () => {
      this.redraw();
      options.onCameraMove?.();
    });
    this.#resizes.observe(canvas);
    this.#watchPixelRatio();
    canvas.addEventListener("contextrestored", () => this.layOut(), this.listening);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), this.listening);
  }

  get layout(): Readonly<Layout> {
    return this.#layout;
  }

  /** Pass to `addEventListener`, and the listener goes when the surface does. */
  get listening(): { signal: AbortSignal } {
    return { signal: this.#lifetime.signal };
  }

  redraw(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#frameRequest ??= requestAnimationFrame(() => {
      this.#frameRequest = null;
      if (this.#paint({ blank: false })) this.redraw();
    });
  }

  layOut(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);

    // The window decides, not the canvas, so that a panel opening beside it cannot turn the grid.
    const { size } = this.#layout;
    const tall = window.innerHeight > window.innerWidth;
    this.#layout.turned = tall && size.width > size.height && (this.#options.mayTurn?.() ?? false);
    this.camera.layOut(shownSize(this.#layout), { width, height });
    // Resizing has wiped the canvas, and waiting for the next frame would show it blank.
    this.#paint({ blank: true });
  }

  /** The cell under a point of the window, or null off the grid or off the canvas. */
  cellAtPoint(point: Point): number | null {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    if (point.x < left || point.x >= right || point.y < top || point.y >= bottom) return null;
    const { x, y, cell } = this.camera.framing;
    const column = Math.floor((point.x - left - x) / cell);
    const row = Math.floor((point.y - top - y) / cell);
    return cellAt(shownSize(this.#layout), column, row) === null
      ? null
      : cellShownAt(this.#layout, column, row);
  }

  /** Where a cell is in the window. */
  rectOf(cell: number): DOMRect {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { column, row } = shownPosition(this.#layout, cell);
    const { x, y, cell: side } = this.camera.framing;
    return new DOMRect(left + x + column * side, top + y + row * side, side, side);
  }

  /** Where an arrow key leads from a cell, further with Shift. Null for any other key. */
  cellAfterKey(cell: number, event: KeyboardEvent): number | null {
    const arrow = ARROWS[keyName(event)];
    if (!arrow) return null;
    const { column, row } = shownPosition(this.#layout, cell);
    const { width, height } = shownSize(this.#layout);
    const step = (from: number, direction: number, length: number): number =>
      Math.max(0, Math.min(length - 1, from + direction * (event.shiftKey ? STRIDE : 1)));
    return cellShownAt(this.#layout, step(column, arrow.x, width), step(row, arrow.y, height));
  }

  show(cell: number): void {
    const { column, row } = shownPosition(this.#layout, cell);
    this.camera.show(column, row);
  }

  /** A cell's place in words, as it appears on the screen. */
  placeOf(cell: number): string {
    const { column, row } = shownPosition(this.#layout, cell);
    return `Column ${column + 1}, row ${row + 1}`;
  }

  destroy(): void {
    this.#lifetime.abort();
    this.#resizes.disconnect();
    this.camera.destroy();
    if (this.#frameRequest !== null) cancelAnimationFrame(this.#frameRequest);
  }

  #paint({ blank }: Pick<Frame, "blank">): boolean {
    const frame = new Frame(contextOf(this.canvas), this.#layout, this.camera.framing);
    frame.blank = blank;
    this.view.set(this.camera.view);
    return this.#options.paint(frame);
  }

  // Dragging the window to another monitor changes the ratio without resizing anything.
  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.layOut();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      ...this.listening,
      once: true,
    });
  }
}
