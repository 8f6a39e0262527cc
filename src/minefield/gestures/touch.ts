import type { Gesture } from "./gesture.ts";

/** A finger may wander this many pixels and still be tapping. */
const TAP_SLOP = 10;

export interface Point {
  x: number;
  y: number;
}

/** Tells a tap or a hold from a pan or a pinch. Once a touch has moved or had company, it is neither. */
export class TapReader {
  readonly #fingers = new Set<number>();
  #candidate: Point | null = null;

  /** Where a finger is resting that may yet become a tap or a hold. */
  get resting(): Point | null {
    return this.#candidate;
  }

  down(finger: number, point: Point): void {
    this.#fingers.add(finger);
    this.#candidate = this.#fingers.size === 1 ? point : null;
  }

  move(point: Point): void {
    if (!this.#candidate) return;
    const dx = point.x - this.#candidate.x;
    const dy = point.y - this.#candidate.y;
    if (dx * dx + dy * dy > TAP_SLOP * TAP_SLOP) this.#candidate = null;
  }

  /** Call when the hold time has passed. True if that makes a long press, which then cannot also tap. */
  hold(): boolean {
    const held = this.#candidate !== null;
    this.#candidate = null;
    return held;
  }

  /** True if lifting this finger completes a tap. */
  up(finger: number): boolean {
    return this.#fingers.delete(finger) && this.hold();
  }
}

/** A tap opens and a hold flags, or the reverse in flag mode. On an open cell, both chord. */
export function touchGesture(touch: {
  cell: number;
  open: boolean;
  held: boolean;
  flagMode: boolean;
}): Gesture {
  const { cell, open, held, flagMode } = touch;
  if (open) return { kind: "chord", cell };
  return { kind: held === flagMode ? "reveal" : "flag", cell };
}
