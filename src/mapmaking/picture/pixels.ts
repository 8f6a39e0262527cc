import type { Rect, Size } from "#minefield/grid.ts";
import { blue, type Color, colorOf, green, red } from "../color.ts";

/** Stands for a transparent pixel, and for one that has been taken away as background. */
export const CLEAR = -1;

export interface Pixels extends Size {
  /** A `Color` or `CLEAR` for each, row by row. */
  colors: Int32Array;
}

/** A picture that is read a row at a time, from the top, so that a large one is never held whole. */
export interface Scan extends Size {
  rowAt(y: number): Int32Array;
}

export const isOpaque = (color: Color): boolean => color !== CLEAR;

export function fromRgba(bytes: ArrayLike<number>): Int32Array {
  const colors = new Int32Array(bytes.length / 4);
  for (let index = 0, at = 0; index < colors.length; index++, at += 4) {
    const color = ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
    colors[index] = (bytes[at + 3] ?? 0) < 128 ? CLEAR : color;
  }
  return colors;
}

export function toRgba(colors: Int32Array): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(4 * colors.length);
  const view = new DataView(bytes.buffer);
  for (let index = 0; index < colors.length; index++) {
    const color = colors[index] ?? CLEAR;
    if (isOpaque(color)) view.setInt32(4 * index, (color << 8) | 255);
  }
  return bytes;
}

/** A quick measure of an edge: the largest change in any channel. */
export function contrast(from: Color, to: Color): number {
  if (from === CLEAR || to === CLEAR) return from === to ? 0 : 255;
  return Math.max(
    Math.abs(red(from) - red(to)),
    Math.abs(green(from) - green(to)),
    Math.abs(blue(from) - blue(to)),
  );
}

/** Averages squares of pixels, to bring the longer side within a limit. */
export function shrink(scan: Scan, longestSide: number): Pixels {
  const step = Math.ceil(Math.max(scan.width, scan.height) / longestSide);
  const width = Math.ceil(scan.width / step);
  const height = Math.ceil(scan.height / step);
  const colors = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const rows = Array.from({ length: Math.min(step, scan.height - y * step) }, (_, down) =>
      scan.rowAt(y * step + down),
    );
    for (let x = 0; x < width; x++) {
      const right = Math.min(scan.width, (x + 1) * step);
      const mixture = new Mixture();
      for (const row of rows) for (let at = x * step; at < right; at++) mixture.add(row[at] ?? CLEAR);
      colors[y * width + x] = mixture.cover >= 0.5 ? mixture.color : CLEAR;
    }
  }
  return { width, height, colors };
}

/** The mean of some pixels. Clear ones thin its cover and leave its colour alone, so edges get no halo. */
export class Mixture {
  #red = 0;
  #green = 0;
  #blue = 0;
  #opaque = 0;
  #all = 0;

  add(color: Color): void {
    this.#all++;
    if (color === CLEAR) return;
    this.#opaque++;
    this.#red += red(color);
    this.#green += green(color);
    this.#blue += blue(color);
  }

  get cover(): number {
    return this.#opaque / this.#all;
  }

  get color(): Color {
    return colorOf(this.#red / this.#opaque, this.#green / this.#opaque, this.#blue / this.#opaque);
  }
}

/** The smallest box around the places that count, or null if none does. */
export function boxAround({ width, height }: Size, counts: (index: number) => boolean): Rect | null {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (!counts(index)) continue;
    const y = Math.floor(index / width);
    left = Math.min(left, index % width);
    right = Math.max(right, (index % width) + 1);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return right > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : null;
}

/** The pixels along the four sides. */
export function borderOf({ width, height }: Size): number[] {
  const border = new Set<number>();
  for (let x = 0; x < width; x++) border.add(x).add((height - 1) * width + x);
  for (let y = 0; y < height; y++) border.add(y * width).add(y * width + width - 1);
  return [...border];
}
