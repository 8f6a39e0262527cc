import type { Point } from "#minefield/grid.ts";

/** How far `value` is from `start` to `end`, kept between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return value >= end ? 1 : Math.max(0, (value - start) / (end - start));
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Goes a little past 1 and settles. */
export function overshoot(t: number): number {
  return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
}

/** Up from 0 to 1 and back. */
export function swell(t: number): number {
  return Math.sin(Math.PI * t);
}

/** Stays at 1 for most of the way, then falls to 0. */
export function fade(t: number): number {
  return 1 - t ** 3;
}

export function easeInOut(t: number): number {
  return t * t * (3 - 2 * t);
}

export function between(low: number, high: number): number {
  return lerp(low, high, Math.random());
}

/** A point on the way from one to another, lifted in the middle by `height`. */
export function along(from: Point, to: Point, t: number, height = 0): Point {
  return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) - 4 * t * (1 - t) * height };
}

/** Angles are in degrees, clockwise from straight up. */
export function towards(from: Point, angle: number, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * distance, y: from.y - Math.cos(radians) * distance };
}

export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}
