import { byFrequency, cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import type { Rect, Size } from "#minefield/grid.ts";
import type { Color } from "../color.ts";
import { TIERS } from "../worldMap.ts";
import { findPalette, matcherOf } from "./palette.ts";
import { CLEAR, isOpaque, Mixture, type Pixels } from "./pixels.ts";

const MOST_RECOUNTS = 3;

/** A palette, and each cell's index in it, or `CLEAR`. */
export interface Sampled {
  palette: Color[];
  cells: number[];
}

/** The opaque pixels that each cell of a grid covers. A cell that is to be background has none. */
export function pixelsByCell({ width, colors }: Pixels, crop: Rect, grid: Size): Color[][] {
  const span = (cell: number, cells: number, start: number, length: number): [number, number] => {
    const from = Math.min(length - 1, Math.round((cell * length) / cells));
    const enlarged = Math.floor(((cell + 0.5) * length) / cells);
    return cells > length
      ? [start + enlarged, start + enlarged + 1]
      : [start + from, start + Math.round(((cell + 1) * length) / cells)];
  };
  const cells = Array.from({ length: grid.width * grid.height }, (_, cell) => {
    const [left, right] = span(cell % grid.width, grid.width, crop.x, crop.width);
    const [top, bottom] = span(Math.floor(cell / grid.width), grid.height, crop.y, crop.height);
    const opaque: Color[] = [];
    for (let y = top; y < bottom; y++) {
      for (const color of colors.subarray(y * width + left, y * width + right)) {
        if (isOpaque(color)) opaque.push(color);
      }
    }
    return { opaque, cover: opaque.length / ((right - left) * (bottom - top)) };
  });

  // Half is enough. A drawing of thin lines needs less, to keep as many cells as it has ink for.
  const covers = Float64Array.from(cells, ({ cover }) => cover).sort();
  const enough = Math.min(0.5, covers.at(-Math.max(1, Math.floor(sum(covers)))) ?? 0);
  return cells.map(({ opaque, cover }) => (cover >= enough ? opaque : []));
}

/** Each cell takes the mean of its pixels, and the means are clustered. */
export function byAverage(cells: readonly Color[][]): Sampled {
  const means = Int32Array.from(cells, (colors) => {
    const mixture = new Mixture();
    for (const color of colors) mixture.add(color);
    return colors.length > 0 ? mixture.color : CLEAR;
  });
  const palette = findPalette(means.filter(isOpaque), TIERS.length);
  const match = matcherOf(palette);
  return { palette, cells: Array.from(means, (mean) => (isOpaque(mean) ? match(mean) : CLEAR)) };
}

/** Each cell takes one of the picture's own colours, and never a blend, so edges stay hard. */
export function byVote(cells: readonly Color[][], colors: Int32Array): Sampled {
  const palette = findPalette(colors, TIERS.length);
  const match = matcherOf(palette);
  const votes = cells.map((pixels) => byFrequency(pixels.map(match)));
  const ink = palette.map(() => 0);
  for (const [index, count] of votes.flat()) (ink[index] as number) += count;
  // A rare colour's votes count for more, or outlines and eyes would lose every cell to what surrounds them.
  const weights = ink.map((pixels) => 1 / Math.sqrt(Math.sqrt(Math.sqrt(pixels))));
  const winnerOf = (counts: [number, number][]): number =>
    counts.length > 0 ? cheapest(counts, ([index, count]) => -count * (weights[index] ?? 0))[0] : CLEAR;

  // Lines much thinner than a cell still lose, so a colour with far fewer cells than it has ink for gets a recount.
  for (let round = 0; ; round++) {
    const winners = votes.map(winnerOf);
    const won = new Map(byFrequency(winners.filter(isOpaque)));
    const due = (index: number): number => ((ink[index] ?? 0) / sum(ink)) * sum(won.values());
    const starved = [...palette.keys()].filter((index) => (won.get(index) ?? 0) < Math.floor(due(index) / 2));
    if (starved.length === 0 || round === MOST_RECOUNTS) return { palette, cells: winners };
    for (const index of starved) (weights[index] as number) *= 2;
  }
}
