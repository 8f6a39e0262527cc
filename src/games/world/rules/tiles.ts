import {
  mapSize,
  ofTier,
  type PerTier,
  playableTiles,
  type Tier,
  tierAt,
  type WorldMap,
} from "#mapmaking/worldMap.ts";
import { flood } from "#minefield/flood.ts";
import { sidesOf } from "#minefield/grid.ts";
import type { BoardStatus } from "#protocol/world.ts";

export type TileState = BoardStatus | "idle" | "illuminated";
export type StateOf = (tile: number) => TileState;

export function isLit(state: TileState): boolean {
  return state === "won" || state === "illuminated";
}

export const allLit: StateOf = () => "won";

/** These tiles as won, and all others as idle. */
export function litOnly(lit: readonly number[]): StateOf {
  const tiles = new Set(lit);
  return (tile) => (tiles.has(tile) ? "won" : "idle");
}

export interface LitCount {
  lit: number;
  total: number;
}

export function countLit(tiles: readonly number[], stateOf: StateOf): LitCount {
  return { lit: tiles.filter((tile) => isLit(stateOf(tile))).length, total: tiles.length };
}

/** A map never changes, and the largest has 65,536 tiles, so they are listed once. */
const listed = new WeakMap<WorldMap, { all: number[]; byTier: PerTier<number[]> }>();

function listsOf(map: WorldMap): { all: number[]; byTier: PerTier<number[]> } {
  let lists = listed.get(map);
  if (!lists) {
    lists = { all: [], byTier: [[], [], [], [], [], []] };
    for (const { tile, tier } of playableTiles(map)) {
      lists.all.push(tile);
      ofTier(lists.byTier, tier).push(tile);
    }
    listed.set(map, lists);
  }
  return lists;
}

export function allTiles(map: WorldMap): readonly number[] {
  return listsOf(map).all;
}

export function tilesOfTier(map: WorldMap, tier: Tier): readonly number[] {
  return ofTier(listsOf(map).byTier, tier);
}

/** The tiles of one tier that are joined to this one edge to edge, nearest first. */
export function patchOf(map: WorldMap, start: number): number[] {
  const size = mapSize(map);
  const tier = tierAt(map, start);
  const seen = new Set<number>();
  return flood(start, {
    enter(tile) {
      if (tier === null || seen.has(tile) || tierAt(map, tile) !== tier) return false;
      seen.add(tile);
      return true;
    },
    onward: (tile) => sidesOf(size, tile),
  });
}

/** Something finished that is worth a cheer. Its tiles start with the win that finished it. */
export interface Feat {
  kind: "patch" | "picture";
  tiles: number[];
}

/** The greatest thing that these wins finished. A patch of one tile is only a win. */
export function featOf(map: WorldMap, wins: readonly number[], stateOf: StateOf): Feat | null {
  const last = wins.at(-1);
  if (last === undefined) return null;
  const shines = (tile: number): boolean => isLit(stateOf(tile));

  const all = allTiles(map);
  if (all.every((tile) => tile === last || shines(tile)))
    return { kind: "picture", tiles: [last, ...all.filter((tile) => tile !== last)] };

  const patches = wins.toReversed().map((tile) => patchOf(map, tile));
  const [largest] = patches.filter((patch) => patch.every(shines)).sort((a, b) => b.length - a.length);
  return largest && largest.length > 1 ? { kind: "patch", tiles: largest } : null;
}
