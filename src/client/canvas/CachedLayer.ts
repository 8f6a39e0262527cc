import type { Point, Rect } from "#minefield/grid.ts";
import { blankCanvas } from "./drawing.ts";
import type { Frame } from "./Frame.ts";

/**
 * Keeps the part of a drawing that does not move by itself. A change paints only its own area, and a pan only the
 * edges that it uncovers: the kept picture wraps around, so it never has to be moved.
 */
export class CachedLayer {
  readonly #paint: (frame: Frame) => void;
  readonly #context = blankCanvas(0, 0);
  /** Where the grid was in the last frame, or null if the kept picture is no longer true to it. */
  #kept: Rect | null = null;
  /** Where the kept picture's top left corner is on the canvas. */
  #corner: Point = { x: 0, y: 0 };

  /** `paint` is clipped to the area of the frame that it is given. */
  constructor(paint: (frame: Frame) => void) {
    this.#paint = paint;
    this.#context.canvas.addEventListener("contextrestored", () => this.forget());
  }

  forget(): void {
    this.#kept = null;
  }

  /** `drawnOver` is the only part of the canvas that differs from the last frame's picture, if that is known. */
  draw(frame: Frame, changed: readonly Rect[] = [], drawnOver?: readonly Rect[]): void {
    const uncovered = this.#follow(frame);
    for (const area of [...uncovered, ...changed]) {
      this.#inPieces(area, (piece, x, y) => this.#repaint(frame, piece, x, y));
    }
    const { context } = frame;
    const mends = drawnOver && !frame.blank && uncovered.length === 0;
    for (const area of mends ? [...drawnOver, ...changed] : [frame.area]) {
      this.#inPieces(area, ({ x, y, width, height }, keptX, keptY) => {
        frame.wipe({ x, y, width, height });
        context.drawImage(this.#context.canvas, keptX, keptY, width, height, x, y, width, height);
      });
    }
  }

  /** Follows the camera, and answers what the kept picture does not cover. */
  #follow({ area, bounds }: Frame): Rect[] {
    const { canvas } = this.#context;
    const { width, height } = area;
    const resized = canvas.width !== width || canvas.height !== height;
    const before = this.#kept;
    this.#kept = bounds;
    if (resized) Object.assign(canvas, { width, height });
    if (resized || before?.width !== bounds.width || before.height !== bounds.height) {
      this.#corner = { x: 0, y: 0 };
      return [area];
    }

    const [across, down] = [bounds.x - before.x, bounds.y - before.y];
    if (across === 0 && down === 0) return [];
    const wrapped = (at: number, length: number): number => ((at % length) + length) % length;
    this.#corner = { x: wrapped(this.#corner.x + across, width), y: wrapped(this.#corner.y + down, height) };
    return [
      { x: across > 0 ? 0 : width + across, y: 0, width: Math.abs(across), height },
      { x: 0, y: down > 0 ? 0 : height + down, width, height: Math.abs(down) },
    ];
  }

  /** Cuts an area of the canvas where the kept picture wraps, and says where each piece is kept. */
  #inPieces(area: Rect, visit: (piece: Rect, keptX: number, keptY: number) => void): void {
    const { canvas } = this.#context;
    for (const left of [this.#corner.x - canvas.width, this.#corner.x]) {
      for (const top of [this.#corner.y - canvas.height, this.#corner.y]) {
        const [x, y] = [Math.max(0, area.x, left), Math.max(0, area.y, top)];
        const width = Math.min(area.x + area.width, canvas.width + Math.min(0, left)) - x;
        const height = Math.min(area.y + area.height, canvas.height + Math.min(0, top)) - y;
        if (width > 0 && height > 0) visit({ x, y, width, height }, x - left, y - top);
      }
    }
  }

  #repaint(frame: Frame, area: Rect, keptX: number, keptY: number): void {
    const context = this.#context;
    const { x, y, width, height } = area;
    context.save();
    context.translate(keptX - x, keptY - y);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    this.#paint(frame.part(context, area));
    context.restore();
  }
}
