import type { Point } from "../grid.ts";
import type { Gesture } from "./gesture.ts";

/** A finger may wander this many pixels and still be tapping. */
const TAP_SLOP = 10;
/** An ordinary tap can take this long, however short the player has set the hold. */
const ORDINARY_TAP_MS = 125;

/** Tells a finger that rests from a pan or a pinch. Once a touch has moved or had company, it no longer rests. */
export class TapReader {
  #resting: { finger: number; point: Point; since: number } | null = null;

  get resting(): boolean {
    return this.#resting !== null;
  }

  /** Only a finger that lands `alone` can rest. The browser says so, which holds even if an earlier lift went unheard. */
  down(finger: number, point: Point, { at, alone }: { at: number; alone: boolean }): void {
    this.#resting = alone ? { finger, point, since: at } : null;
  }

  move(finger: number, point: Point): void {
    if (this.#resting?.finger !== finger) return;
    const dx = point.x - this.#resting.point.x;
    const dy = point.y - this.#resting.point.y;
    if (dx * dx + dy * dy > TAP_SLOP * TAP_SLOP) this.cancel();
  }

  /** How long this finger rested, or null if it did not. */
  up(finger: number, point: Point, at: number): number | null {
    this.move(finger, point);
    if (this.#resting?.finger !== finger) return null;
    const ms = at - this.#resting.since;
    this.cancel();
    return ms;
  }

  cancel(): void {
    this.#resting = null;
  }
}

interface TouchRules {
  /** The player's setting. */
  holdMs: number;
  flagMode: boolean;
}

/** How long a hold takes. One that opens takes longer, so that a slow tap in flag mode still flags. */
export function holdTime({ holdMs, flagMode }: TouchRules): number {
  return flagMode ? 1.5 * holdMs : holdMs;
}

/**
 * What a finger meant by resting so long. A tap opens and a hold flags, or the reverse in flag mode, and on an open cell
 * both chord. Null is a touch between the two, which may have been meant to flag a mine.
 */
export function touchMeaning(ms: number, touch: TouchRules & { open: boolean }): Gesture["kind"] | null {
  const held = ms >= holdTime(touch);
  if (touch.open) return "chord";
  if (touch.flagMode) return held ? "reveal" : "flag";
  if (held) return "flag";
  return ms <= Math.max(ORDINARY_TAP_MS, (2 / 3) * touch.holdMs) ? "reveal" : null;
}
