import { byFrequency } from "#kernel/lists.ts";
import { flood } from "#minefield/flood.ts";
import { sidesOf } from "#minefield/grid.ts";
import type { Picture } from "./picture.ts";
import { borderOf, CLEAR, contrast, isOpaque } from "./pixels.ts";

/** Less than this is only a screenshot's rounded corners. */
const TELLING_TRANSPARENCY = 0.02;
const MOST_OF_BORDER = 2 / 3;
const PLAIN = { contrast: 6, share: 0.7, reach: 20 };

export interface BackgroundChoice {
  /** Indexes of the picture's clusters. Transparency is background whatever they are. */
  background: number[];
  /** Parts in those colours stay, if they do not reach the outside: the whites of eyes on a white page. */
  keepEnclosed: boolean;
}

/** Transparency, or else the border's colour. A photo whose border has no one colour has no background. */
export function guessBackground(picture: Picture): BackgroundChoice {
  const { colors, native, clusters, clusterOf } = picture;
  const clear = colors.length - colors.filter(isOpaque).length;
  const transparent = clear > (native ? 0 : TELLING_TRANSPARENCY * colors.length);
  const border = borderOf(picture).map((index) => clusterOf[index] ?? CLEAR);
  const [cluster = CLEAR, count = 0] = byFrequency(border)[0] ?? [];
  const telling = cluster !== CLEAR && (native || count >= MOST_OF_BORDER * border.length);
  return {
    background: telling && !transparent && clusters.length > 1 ? [cluster] : [],
    keepEnclosed: !native,
  };
}

/** The picture's colours, with the background made clear. */
export function cutOut(picture: Picture, { background, keepEnclosed }: BackgroundChoice): Int32Array {
  const { colors, clusterOf } = picture;
  const tests = new Map(background.map((cluster) => [cluster, backgroundTest(picture, cluster)]));
  const cut = colors.map((color, index) => (tests.get(clusterOf[index] ?? CLEAR)?.(color) ? CLEAR : color));
  if (!keepEnclosed || background.length === 0) return cut;

  const outside = new Uint8Array(colors.length);
  const enter = (index: number): boolean => {
    if (outside[index] || cut[index] !== CLEAR) return false;
    outside[index] = 1;
    return true;
  };
  for (const start of borderOf(picture)) flood(start, { enter, onward: (index) => sidesOf(picture, index) });
  return colors.map((color, index) => (outside[index] ? CLEAR : color));
}

/** A plain backdrop shares its cluster with the palest parts of the subject, which must not go with it. */
function backgroundTest(picture: Picture, cluster: number): (color: number) => boolean {
  const backdrop = picture.clusters[cluster] ?? CLEAR;
  const members = picture.colors.filter((_, index) => picture.clusterOf[index] === cluster);
  const alike = members.filter((color) => contrast(color, backdrop) <= PLAIN.contrast);
  const isPlain = !picture.native && alike.length >= PLAIN.share * members.length;
  return (color) => !isPlain || contrast(color, backdrop) <= PLAIN.reach;
}
