import { kmeans } from "ml-kmeans";
import { byFrequency, cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { type Color, difference, fromLab, type Lab, toLab } from "../color.ts";

/** K-means can settle badly, so it starts several times and the closest fit is kept. */
const SEEDS = [1, 2, 3, 4];
const MOST_SAMPLES = 20_000;
const POINTS = 1200;
/** Closer than this, two clusters are one colour and its noise. */
const SAME_COLOR = 40;
/** A colour with this share of its cluster was the artist's own, and stands for it better than a mean. */
const TELLING_SHARE = 0.3;

interface Shade {
  color: Color;
  lab: Lab;
  count: number;
}

/** Up to `most` colours that stand for these, commonest first. If there are no more than that, they are exact. */
export function findPalette(colors: Int32Array, most: number): Color[] {
  if (new Set(colors).size <= most) return byFrequency(colors).map(([color]) => color);

  const step = Math.ceil(colors.length / MOST_SAMPLES);
  const shades = byFrequency(colors.filter((_, index) => index % step === 0)).map(
    ([color, count]): Shade => ({ color, count, lab: toLab(color) }),
  );
  const centres = cluster(pointsOf(shades), most);
  const clusters = centres.map((): Shade[] => []);
  for (const shade of shades) clusters[nearest(centres, shade.lab)]?.push(shade);

  const kept: Shade[] = [];
  for (const shade of clusters.flatMap(standIn).sort((a, b) => b.count - a.count)) {
    if (kept.every(({ lab }) => difference(lab, shade.lab) >= SAME_COLOR)) kept.push(shade);
  }
  return kept.map(({ color }) => color);
}

/** Gives the index of the palette's closest colour. */
export function matcherOf(palette: readonly Color[]): (color: Color) => number {
  const labs = palette.map(toLab);
  const known = new Map(palette.map((color, index) => [color, index]));
  return (color) => {
    const index = known.get(color) ?? nearest(labs, toLab(color));
    known.set(color, index);
    return index;
  };
}

function nearest(centres: readonly Lab[], lab: Lab): number {
  return centres.indexOf(cheapest(centres, (centre) => difference(centre, lab)));
}

/** Like shades count by the root of their number, so that two small eyes can hold their own against a face. */
function pointsOf(shades: readonly Shade[]): Lab[] {
  const bins = new Map<number, Shade>();
  for (const shade of shades) {
    const key = shade.color & 0xf8f8f8;
    const bin = bins.get(key);
    bins.set(key, bin ? { ...bin, count: bin.count + shade.count } : shade);
  }
  const perPoint = sum([...bins.values()].map(({ count }) => Math.sqrt(count))) / POINTS;
  const points: Lab[] = [];
  let weight = 0;
  for (const { lab, count } of bins.values()) {
    weight += Math.sqrt(count);
    while (points.length * perPoint < weight) points.push(lab);
  }
  return points;
}

function cluster(points: Lab[], most: number): Lab[] {
  const distinct = [...new Map(points.map((point) => [point.join(), point])).values()];
  if (distinct.length <= most) return distinct;
  const tries = SEEDS.map(
    (seed) =>
      kmeans(points, most, { initialization: "kmeans++", seed, maxIterations: 30 }).centroids as Lab[],
  );
  return cheapest(tries, (centres) =>
    sum(points.map((point) => Math.min(...centres.map((centre) => difference(centre, point))))),
  );
}

/** One shade for a cluster, or none for an empty one. */
function standIn(shades: readonly Shade[]): Shade[] {
  const [first] = shades;
  if (!first) return [];
  const count = sum(shades.map((shade) => shade.count));
  if (first.count >= TELLING_SHARE * count) return [{ ...first, count }];
  const mean = (axis: 0 | 1 | 2): number => sum(shades.map((shade) => shade.lab[axis] * shade.count)) / count;
  const lab: Lab = [mean(0), mean(1), mean(2)];
  return [{ color: fromLab(lab), lab, count }];
}
