import type { Rect } from "#minefield/grid.ts";
import { token } from "../design/token.ts";
import { prefersReducedMotion } from "../device.ts";
import { fillCell } from "./drawing.ts";
import type { Frame, Square } from "./Frame.ts";

export interface Effect {
  cell: number;
  delayMs?: number;
  durationMs: number;
  /** How far it draws outside a cell of this side, in pixels. */
  spill?(side: number): number;
  /** Progress runs from 0 to 1, and is 0 all through the delay. */
  draw(context: CanvasRenderingContext2D, square: Square, progress: number): void;
}

/** Passing decoration over a grid. The grid underneath is always already in its final state. */
export class Effects {
  #running: { effect: Effect; startsAt: number }[] = [];

  play(effects: readonly Effect[]): void {
    if (prefersReducedMotion()) return;
    const now = performance.now();
    for (const effect of effects) this.#running.push({ effect, startsAt: now + (effect.delayMs ?? 0) });
  }

  /** Ends what is playing on these cells, so that it cannot hide a newer change. */
  stopAt(cells: ReadonlySet<number>): void {
    this.#running = this.#running.filter(({ effect }) => !cells.has(effect.cell));
  }

  /** An area that holds all that this frame drew. */
  areaIn(frame: Frame): Rect {
    const effects = this.#running.map(({ effect }) => effect);
    const spill = Math.max(0, ...effects.flatMap((effect) => effect.spill?.(frame.side) ?? []));
    return frame.areaAround(
      effects.map(({ cell }) => cell),
      Math.ceil(spill),
    );
  }

  /** Answers whether any are still running. */
  draw(frame: Frame): boolean {
    this.#running = this.#running.filter(({ effect, startsAt }) => frame.now < startsAt + effect.durationMs);
    for (const { effect, startsAt } of this.#running) {
      effect.draw(
        frame.context,
        frame.squareOf(effect.cell),
        Math.max(0, (frame.now - startsAt) / effect.durationMs),
      );
      frame.context.globalAlpha = 1;
    }
    return this.#running.length > 0;
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** A wash of colour that swells and fades. Delayed by distance, many of them make a wave. */
export function shimmer(cell: number, delayMs: number, color: string): Effect {
  return {
    cell,
    delayMs,
    durationMs: 420,
    draw: (context, square, progress) =>
      fillCell(context, square, color, 0.55 * Math.sin(progress * Math.PI)),
  };
}

/** A ring and a shower of sparks, thrown `reach` cells out. */
export function burst(
  cell: number,
  { color, reach, delayMs }: { color: string; reach: number; delayMs?: number },
): Effect {
  const sparks = Array.from({ length: Math.round(8 * reach) }, () => ({
    angle: Math.random() * 2 * Math.PI,
    speed: 0.45 + Math.random() * 0.55,
  }));
  // However far out the camera is, a burst stays large enough to see.
  const unitAt = (side: number): number => Math.max(side, 20 * devicePixelRatio);
  return {
    cell,
    delayMs,
    durationMs: 750,
    // Sparks fall a little past their reach.
    spill: (side) => unitAt(side) * (reach + 0.8),
    draw(context, { x, y, side }, progress) {
      if (progress === 0) return;
      const unit = unitAt(side);
      const radius = unit * reach * easeOut(progress);
      context.globalAlpha = 1 - progress;
      context.strokeStyle = color;
      context.lineWidth = unit * 0.14 * (1 - progress);
      context.beginPath();
      context.arc(x + side / 2, y + side / 2, radius * 0.7, 0, 2 * Math.PI);
      context.stroke();
      sparks.forEach(({ angle, speed }, index) => {
        const size = unit * 0.2 * speed * (1 - progress / 2);
        const fall = unit * 0.6 * progress * progress;
        context.fillStyle = index % 3 === 0 ? token("shine") : color;
        context.fillRect(
          x + (side - size) / 2 + Math.cos(angle) * radius * speed,
          y + (side - size) / 2 + Math.sin(angle) * radius * speed + fall,
          size,
          size,
        );
      });
    },
  };
}
