/** Poses are set first. Then what is behind the figures is drawn, then the figures, then what is in front. */
export type Layer = "pose" | "back" | "front";

interface Effect {
  layer: Layer;
  start: number;
  ms: number;
  /** Called in each frame of its life, with how far through it is, from 0 up to 1. */
  run(t: number): void;
}

/** However fast beats come, a frame has no more than this to draw. */
export const MOST_EFFECTS = 240;

/** Effects are functions of the clock, so a slow frame skips ahead and nothing ever queues. */
export class Timeline {
  #effects: Effect[] = [];

  add(effect: Effect): void {
    if (this.#effects.push(effect) > MOST_EFFECTS) this.#effects.shift();
  }

  run(layer: Layer, now: number): void {
    for (const { layer: own, start, ms, run } of this.#effects) {
      if (own === layer && now >= start && now < start + ms) run((now - start) / ms);
    }
  }

  /** Forgets what has ended, and says whether anything is left. */
  prune(now: number): boolean {
    this.#effects = this.#effects.filter(({ start, ms }) => now < start + ms);
    return this.#effects.length > 0;
  }

  clear(): void {
    this.#effects = [];
  }
}
