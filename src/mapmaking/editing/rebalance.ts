import { cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { type Size, sidesOf } from "#minefield/grid.ts";
import { fromHex, fromLab, hexDifference, toHex, toLab } from "../color.ts";
import {
  mapSize,
  mapTiers,
  ofTier,
  type PerTier,
  playableTiles,
  TIERS,
  type Tier,
  type WorldMap,
} from "../worldMap.ts";
import { cellsOf, type Ink, rowsOf } from "./cells.ts";
import { apportion, countTiles, sharesOf } from "./distribution.ts";

const SHADE_STEP = 55;
const DARK = 500;

/** The tiles of one colour. */
interface Area {
  color: string;
  tiles: number[];
}

/** Comes as near to a target as the picture allows: colours change tiers, and spare tiers become shading. */
export function rebalanceGently(map: WorldMap, target: PerTier<number>): WorldMap {
  return deal(map, areasOf(map), target);
}

/** Meets a target to the tile. It tries giving up each number of colours, and keeps what changes the picture least. */
export function rebalanceExactly(map: WorldMap, target: PerTier<number>): WorldMap {
  const tries = [map];
  for (let areas = areasOf(map); areas.length > 0; areas = mergeClosest(areas))
    tries.push(deal(map, areas, target));
  const met = tries.map((each) => moveBorders(each, target));
  return cheapest(met, (each) => changeBetween(map, each));
}

function areasOf(map: WorldMap): Area[] {
  const tiles = playableTiles(map);
  return TIERS.map((tier) => ({
    color: ofTier(map.colors, tier),
    tiles: tiles.filter((each) => each.tier === tier).map(({ tile }) => tile),
  })).filter((area) => area.tiles.length > 0);
}

function mergeClosest(areas: readonly Area[]): Area[] {
  if (areas.length === 1) return [];
  const pairs = areas.flatMap((from) =>
    areas.filter((into) => into !== from).map((into) => ({ from, into })),
  );
  const { from, into } = cheapest(pairs, (pair) => {
    const gap = hexDifference(pair.from.color, pair.into.color);
    return Math.sqrt(pair.from.tiles.length) * gap * gap;
  });
  const merged = { color: into.color, tiles: [...into.tiles, ...from.tiles] };
  return areas.filter((area) => area !== from).map((area) => (area === into ? merged : area));
}

/** Gives each area one tier or more. With more, it is cut into bands of shade, as if lit from the top left. */
function deal(map: WorldMap, areas: readonly Area[], target: PerTier<number>): WorldMap {
  const size = mapSize(map);
  const cells = cellsOf(map);
  const colors: PerTier<string> = [...map.colors];
  const owners = ownersOfTiers(areas, sharesOf(target));
  const light = lightOn(cells, size);

  for (const [index, { color, tiles }] of areas.entries()) {
    const tiers = TIERS.filter((tier) => owners[tier - 1] === index).sort(
      (a, b) => ofTier(target, b) - ofTier(target, a),
    );
    const parts = apportion(
      tiles.length,
      tiers.map((tier) => ofTier(target, tier)),
    );
    const waiting = tiles.toSorted((a, b) => (light[b] ?? 0) - (light[a] ?? 0));
    for (const [band, tier] of tiers.entries()) {
      colors[tier - 1] = band === 0 ? color : shadeOf(color, band);
      for (const tile of waiting.splice(0, parts[band])) cells[tile] = tier;
    }
  }
  return { ...map, colors, rows: rowsOf(cells, size.width) };
}

/** For each tier, the index of the area that gets it. There are at most 6⁶ ways, so all are tried. */
function ownersOfTiers(areas: readonly Area[], shares: PerTier<number>): number[] {
  const total = sum(areas.map(({ tiles }) => tiles.length));
  const best = { owners: [] as number[], miss: Number.POSITIVE_INFINITY };
  function extend(owners: number[]): void {
    if (new Set(owners).size + TIERS.length - owners.length < areas.length) return;
    if (owners.length < TIERS.length) {
      for (const index of areas.keys()) extend([...owners, index]);
      return;
    }
    const gaps = areas.map(
      ({ tiles }, index) => tiles.length / total - sum(shares.filter((_, tier) => owners[tier] === index)),
    );
    const miss = sum(gaps.map((gap) => gap * gap));
    if (miss < best.miss) Object.assign(best, { owners, miss });
  }
  extend([]);
  return best.owners;
}

/** How far each cell is from the shape's lower right edge. */
function lightOn(cells: readonly Ink[], { width }: Size): Float64Array {
  const light = new Float64Array(cells.length);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    const right = (cell + 1) % width === 0 ? 0 : (light[cell + 1] ?? 0);
    light[cell] = cells[cell] === 0 ? 0 : 1 + 0.4 * right + 0.6 * (light[cell + width] ?? 0);
  }
  return light;
}

function shadeOf(color: string, band: number): string {
  const [lightness, a, b] = toLab(fromHex(color));
  return toHex(fromLab([lightness + band * (lightness < DARK ? SHADE_STEP : -SHADE_STEP), a, b]));
}

/** Tiers with too few tiles grow into those with too many, the closest colours first. */
function moveBorders(map: WorldMap, target: PerTier<number>): WorldMap {
  const size = mapSize(map);
  const cells = cellsOf(map);
  const counts = countTiles(map);
  const surplus = apportion(sum(counts), target).map((wanted, index) => (counts[index] ?? 0) - wanted);
  const gap = ([from, to]: [Tier, Tier]): number =>
    hexDifference(ofTier(map.colors, from), ofTier(map.colors, to));
  const pairs = TIERS.flatMap((from) => TIERS.map((to): [Tier, Tier] => [from, to]));

  for (const [from, to] of pairs.sort((a, b) => gap(a) - gap(b))) {
    const count = Math.min(surplus[from - 1] ?? 0, -(surplus[to - 1] ?? 0));
    if (count <= 0) continue;
    const movable = nearestFirst(cells, size, to).filter((cell) => cells[cell] === from);
    for (const cell of movable.slice(0, count)) cells[cell] = to;
    (surplus[from - 1] as number) -= count;
    (surplus[to - 1] as number) += count;
  }
  return { ...map, rows: rowsOf(cells, size.width) };
}

/** Every cell, by its distance from a tier, or from the last corner if the tier has no tile. */
function nearestFirst(cells: readonly Ink[], size: Size, tier: Tier): number[] {
  const own = [...cells.keys()].filter((cell) => cells[cell] === tier);
  const reached = new Set(own.length > 0 ? own : [cells.length - 1]);
  for (const cell of reached) for (const side of sidesOf(size, cell)) reached.add(side);
  return [...reached];
}

/** A tile of a rare colour counts for more, since it is likely to be an eye. */
function changeBetween(before: WorldMap, after: WorldMap): number {
  const counts = countTiles(before);
  const costs = mapTiers((from) =>
    after.colors.map((color) => {
      const gap = hexDifference(ofTier(before.colors, from), color);
      return (gap * gap) / Math.sqrt(ofTier(counts, from));
    }),
  );
  const cells = cellsOf(after);
  return sum(cellsOf(before).map((ink, cell) => costs[ink - 1]?.[(cells[cell] ?? 0) - 1] ?? 0));
}
