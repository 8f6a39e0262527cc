import { blankCanvas } from "./drawing.ts";
import type { Area, Frame } from "./Frame.ts";

/**
 * Keeps the part of a drawing that does not move by itself, so that a frame costs one copy. A pan paints only the
 * edges that it uncovers, and a change only its own area.
 */
export class Still {
  readonly #paint: (frame: Frame) => void;
  readonly #context = blankCanvas(0, 0);
  /** Where the grid was in the kept picture, or null if that is no longer true to it. */
  #kept: Area | null = null;

  /** `paint` is clipped to the area of the frame that it is given. */
  constructor(paint: (frame: Frame) => void) {
    this.#paint = paint;
    this.#context.canvas.addEventListener("contextrestored", () => this.forget());
  }

  forget(): void {
    this.#kept = null;
  }

  draw(frame: Frame, changed: readonly number[] = []): void {
    const stale = this.#follow(frame);
    if (changed.length > 0) stale.push(frame.areaAround(changed));
    for (const area of stale) if (area.width > 0 && area.height > 0) this.#repaint(frame, area);
    frame.context.drawImage(this.#context.canvas, 0, 0);
  }

  /** Moves the kept picture to where the camera now has it, and answers what it does not cover. */
  #follow({ area, bounds }: Frame): Area[] {
    const { canvas } = this.#context;
    const { width, height } = area;
    const before = this.#kept;
    this.#kept = bounds;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      return [area];
    }
    if (before?.width !== bounds.width || before.height !== bounds.height) return [area];

    const [across, down] = [bounds.x - before.x, bounds.y - before.y];
    if (across === 0 && down === 0) return [];
    this.#context.globalCompositeOperation = "copy";
    this.#context.drawImage(canvas, across, down);
    this.#context.globalCompositeOperation = "source-over";
    return [
      { x: across > 0 ? 0 : width + across, y: 0, width: Math.abs(across), height },
      { x: 0, y: down > 0 ? 0 : height + down, width, height: Math.abs(down) },
    ];
  }

  #repaint(frame: Frame, area: Area): void {
    const context = this.#context;
    const { x, y, width, height } = area;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    this.#paint(frame.part(context, area));
    context.restore();
  }
}
