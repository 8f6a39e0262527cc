import { convertOklabToRgb, convertRgbToOklab } from "culori/fn";
import { clamp } from "#kernel/numbers.ts";

/** A colour as the number 0xRRGGBB. */
export type Color = number;

/** A colour in Oklab, in thousandths. Equal distances in it look about equally different. */
export type Lab = [lightness: number, a: number, b: number];

/** In plain Oklab, six colours go on shades of one hue before a second hue gets any. */
const HUE_WEIGHT = 1.6;

export const red = (color: Color): number => color >> 16;
export const green = (color: Color): number => (color >> 8) & 255;
export const blue = (color: Color): number => color & 255;

export function colorOf(r: number, g: number, b: number): Color {
  const byte = (value: number): number => clamp(Math.round(value), 0, 255);
  return (byte(r) << 16) | (byte(g) << 8) | byte(b);
}

export const toHex = (color: Color): string => `#${color.toString(16).padStart(6, "0")}`;
export const fromHex = (hex: string): Color => Number.parseInt(hex.slice(1), 16);

/** Rounded, so that the last digit of an engine's cube root decides nothing. */
export function toLab(color: Color): Lab {
  const { l, a, b } = convertRgbToOklab({ r: red(color) / 255, g: green(color) / 255, b: blue(color) / 255 });
  return [Math.round(1000 * l), Math.round(1000 * HUE_WEIGHT * a), Math.round(1000 * HUE_WEIGHT * b)];
}

export function fromLab([l, a, b]: Lab): Color {
  const rgb = convertOklabToRgb({ l: l / 1000, a: a / 1000 / HUE_WEIGHT, b: b / 1000 / HUE_WEIGHT });
  return colorOf(255 * rgb.r, 255 * rgb.g, 255 * rgb.b);
}

export function difference(from: Lab, to: Lab): number {
  const [l, a, b] = [from[0] - to[0], from[1] - to[1], from[2] - to[2]];
  return Math.sqrt(l * l + a * a + b * b);
}

export function hexDifference(from: string, to: string): number {
  return difference(toLab(fromHex(from)), toLab(fromHex(to)));
}
