import { mapSize, playableTiles, type Tier, tierAt, type WorldMap } from "../../../mapmaking/worldMap.ts";
import { flood } from "../../../minefield/flood.ts";
import { cellAt, distanceBetween, positionOf } from "../../../minefield/grid.ts";
import type { BoardStatus } from "../../../protocol/world.ts";

export type TileState = BoardStatus | "idle" | "illuminated";
export type StateOf = (tile: number) => TileState;

export function isLit(state: TileState): boolean {
  return state === "won" || state === "illuminated";
}

export interface Tally {
  lit: number;
  total: number;
}

export function tally(tiles: readonly number[], stateOf: StateOf): Tally {
  return { lit: tiles.filter((tile) => isLit(stateOf(tile))).length, total: tiles.length };
}

export function tilesOfTier(map: WorldMap, tier: Tier): number[] {
  return playableTiles(map).flatMap((each) => (each.tier === tier ? [each.tile] : []));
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
    onward(tile) {
      const { x, y } = positionOf(size, tile);
      const sides = [
        cellAt(size, x, y - 1),
        cellAt(size, x - 1, y),
        cellAt(size, x + 1, y),
        cellAt(size, x, y + 1),
      ];
      return sides.filter((side) => side !== null);
    },
  });
}

/**
 * Where "next tile" leads: the nearest unplayed tile of a tier, in the same patch while that has one. When
 * every tile has been started, it is the nearest unfinished one.
 */
export function nextTile(
  map: WorldMap,
  wanted: { tier: Tier; near: number },
  stateOf: StateOf,
): number | null {
  const { tier, near } = wanted;
  const size = mapSize(map);
  const patch = new Set(patchOf(map, near));
  const unlit = tilesOfTier(map, tier).filter((tile) => !isLit(stateOf(tile)));
  const started = (tile: number): number => Number(stateOf(tile) !== "idle");
  const elsewhere = (tile: number): number => Number(!patch.has(tile));
  unlit.sort(
    (a, b) =>
      started(a) - started(b) ||
      elsewhere(a) - elsewhere(b) ||
      distanceBetween(size, near, a) - distanceBetween(size, near, b),
  );
  return unlit[0] ?? null;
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

  const others = playableTiles(map).flatMap(({ tile }) => (tile === last ? [] : [tile]));
  if (others.every(shines)) return { kind: "picture", tiles: [last, ...others] };

  const patches = wins.toReversed().map((tile) => patchOf(map, tile));
  const [largest] = patches.filter((patch) => patch.every(shines)).sort((a, b) => b.length - a.length);
  return largest && largest.length > 1 ? { kind: "patch", tiles: largest } : null;
}
