import { type Color, fromLab, type Lab, toLab } from "../color.ts";
import { isOpaque } from "./pixels.ts";
import type { Sampled } from "./sampling.ts";

/** Lightness below `from` is squeezed to end at `floor`. */
const SHADOWS = { from: 420, floor: 310 };
/** What a picture that is all shadow is raised to. */
const SILHOUETTE = 600;
const PHOTO = { darkest: 330, lightest: 920, mostStretch: 1.6, saturation: 1.15 };

/** A map lies on a night sky, where a black tile would seem to vanish as it was lit. */
export function liftShadows({ palette, cells }: Sampled): Color[] {
  const { from, floor } = SHADOWS;
  const lifted = (lightness: number): number =>
    Math.max(lightness, floor + (lightness * (from - floor)) / from);
  const tiles = cells.filter(isOpaque);
  const main = palette.filter(
    (_, index) => tiles.filter((each) => each === index).length >= tiles.length / 10,
  );
  const lightest = Math.max(0, ...main.map((color) => toLab(color)[0]));
  const silhouette = lightest < from ? SILHOUETTE - lifted(lightest) : 0;
  return palette.map((color) => {
    const [lightness, a, b] = toLab(color);
    return lightness >= from ? color : fromLab([lifted(lightness) + silhouette, a, b]);
  });
}

/** Averaging pulls every colour toward grey, and this gives some of that back. */
export function enliven({ palette, cells }: Sampled): Sampled {
  const labs = palette.map(toLab);
  const lights = labs.map(([lightness]) => lightness);
  const [darkest, lightest] = [Math.min(...lights), Math.max(...lights)];
  if (darkest === lightest) return { palette, cells };
  const middle = (darkest + lightest) / 2;
  const stretched = (end: number): number => middle + (end - middle) * PHOTO.mostStretch;
  const low = Math.min(darkest, Math.max(PHOTO.darkest, stretched(darkest)));
  const high = Math.max(lightest, Math.min(PHOTO.lightest, stretched(lightest)));
  const spread = ([lightness, a, b]: Lab): Lab => [
    low + ((lightness - darkest) * (high - low)) / (lightest - darkest),
    a * PHOTO.saturation,
    b * PHOTO.saturation,
  ];
  return { palette: labs.map(spread).map(fromLab), cells };
}
