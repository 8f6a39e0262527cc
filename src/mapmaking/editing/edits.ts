import { flood } from "#minefield/flood.ts";
import { cellAt, positionOf, type Rect, type Size, sidesOf } from "#minefield/grid.ts";
import { boxAround } from "../picture/pixels.ts";
import {
  DEFAULT_COLORS,
  mapSize,
  mapTiers,
  ofTier,
  type Tier,
  UNTITLED,
  type WorldMap,
} from "../worldMap.ts";
import { cellsOf, type Ink, rowsOf } from "./cells.ts";

export function blankMap({ width, height }: Size): WorldMap {
  return { name: UNTITLED, colors: DEFAULT_COLORS, rows: new Array<string>(height).fill("0".repeat(width)) };
}

export function isSameMap(a: WorldMap, b: WorldMap): boolean {
  const same = (these: readonly string[], those: readonly string[]): boolean =>
    these.length === those.length && these.every((each, index) => each === those[index]);
  return a.name === b.name && same(a.colors, b.colors) && same(a.rows, b.rows);
}

/** Rows that are not touched are shared with the old map, which keeps a long history small. */
export function paint(map: WorldMap, cells: readonly number[], ink: Ink): WorldMap {
  const size = mapSize(map);
  const touched = new Map<number, string[]>();
  for (const cell of cells) {
    const { x, y } = positionOf(size, cell);
    const row = touched.get(y) ?? [...(map.rows[y] ?? "")];
    row[x] = String(ink);
    touched.set(y, row);
  }
  return { ...map, rows: map.rows.map((row, y) => touched.get(y)?.join("") ?? row) };
}

/** The cells that a fill reaches: those like this one, joined to it edge to edge. */
export function regionOf(map: WorldMap, start: number): number[] {
  const size = mapSize(map);
  const digits = map.rows.join("");
  const seen = new Uint8Array(digits.length);
  return flood(start, {
    enter(cell) {
      if (seen[cell] || digits[cell] !== digits[start]) return false;
      seen[cell] = 1;
      return true;
    },
    onward: (cell) => sidesOf(size, cell),
  });
}

/** An unbroken line of cells, both ends included, so that a quick hand leaves no gaps. */
export function lineBetween(size: Size, from: number, to: number): number[] {
  const [a, b] = [positionOf(size, from), positionOf(size, to)];
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / (steps || 1);
    return Math.round(a.y + (b.y - a.y) * along) * size.width + Math.round(a.x + (b.x - a.x) * along);
  });
}

/** The square that a brush of this width covers. */
export function footprintOf(size: Size, cell: number, width: number): number[] {
  const { x, y } = positionOf(size, cell);
  const offsets = Array.from({ length: width }, (_, index) => index - Math.floor((width - 1) / 2));
  return offsets
    .flatMap((down) => offsets.map((across) => cellAt(size, x + across, y + down)))
    .filter((covered) => covered !== null);
}

/** The cell as far from the right edge as this one is from the left. */
export function mirrorOf({ width }: Size, cell: number): number {
  return cell + width - 1 - 2 * (cell % width);
}

export function recolor(map: WorldMap, tier: Tier, color: string): WorldMap {
  return { ...map, colors: mapTiers((each) => (each === tier ? color : ofTier(map.colors, each))) };
}

/** Cells and colours both change places, so the picture stays the same and only its difficulty moves. */
export function swapTiers(map: WorldMap, a: Tier, b: Tier): WorldMap {
  const other = <T extends Ink>(ink: T): T | Tier => (ink === a ? b : ink === b ? a : ink);
  return {
    ...map,
    colors: mapTiers((tier) => ofTier(map.colors, other(tier))),
    rows: rowsOf(cellsOf(map).map(other), mapSize(map).width),
  };
}

/** Shows a box of the map on a grid of this size. What lies beyond the map's edges is background. */
export function reframe(map: WorldMap, box: Rect, { width, height }: Size): WorldMap {
  const source = (cell: number, cells: number, start: number, length: number): number =>
    start + Math.floor(((cell + 0.5) * length) / cells);
  const rows = Array.from({ length: height }, (_, y) => {
    const row = map.rows[source(y, height, box.y, box.height)];
    return Array.from({ length: width }, (_, x) => row?.[source(x, width, box.x, box.width)] ?? "0").join("");
  });
  return { ...map, rows };
}

/** Null for a map with no tile. */
export function boxAroundTiles(map: WorldMap): Rect | null {
  const digits = map.rows.join("");
  return boxAround(mapSize(map), (cell) => digits[cell] !== "0");
}
