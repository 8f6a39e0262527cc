import { fromHex } from "../color.ts";
import { convertPicture, guessSettings } from "../picture/convert.ts";
import { studyPicture } from "../picture/picture.ts";
import { CLEAR } from "../picture/pixels.ts";

export function scanOf(width: number, height: number, colorAt: (x: number, y: number) => number) {
  return { width, height, rowAt: (y) => new Int32Array(width).map((_, x) => colorAt(x, y)) };
}

/** Rows of digits, each an index into the colours, enlarged by any factor. */
export function spriteOf(rows: string[], colors: number[], factor: number) {
  return scanOf(
    Math.round(rows[0].length * factor),
    Math.round(rows.length * factor),
    (x, y) => colors[rows[Math.floor((y + 0.5) / factor)]?.[Math.floor((x + 0.5) / factor)] ?? 0],
  );
}

/** The map that the studio first offers, or gives once some settings have been changed. */
export function mapFrom(scan, changes = {}) {
  const picture = studyPicture(scan);
  return convertPicture(picture, { ...guessSettings(picture), ...changes }).map;
}

/** Each cell's colour, row by row. */
export function colorsOf({ rows, colors }): number[][] {
  return rows.map((row) => [...row].map((digit) => (digit === "0" ? CLEAR : fromHex(colors[digit - 1]))));
}
