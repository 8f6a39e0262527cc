import { mapSize, tierAt, type WorldMap } from "../../../mapmaking/worldMap.ts";
import { cellAt, positionOf } from "../../../minefield/grid.ts";
import type { Week } from "../../../protocol/world.ts";

export const MAP_PATH = "/world";

/** Columns and rows count from 1, in addresses as on the screen. */
export function tilePath(map: WorldMap, tile: number): string {
  const { x, y } = positionOf(mapSize(map), tile);
  return `${MAP_PATH}/${x + 1}/${y + 1}`;
}

/** A tile of a week that has ended. */
export function lateTilePath({ number, map }: Week, tile: number): string {
  return tilePath(map, tile).replace(MAP_PATH, `${MAP_PATH}/week/${number}`);
}

export function tileName(map: WorldMap, tile: number): string {
  const { x, y } = positionOf(mapSize(map), tile);
  return `Tile ${x + 1}, ${y + 1}`;
}

/** The playable tile that an address names, if it names one. */
export function tileFromPath(map: WorldMap, column = "", row = ""): number | null {
  if (!/^\d+$/.test(column) || !/^\d+$/.test(row)) return null;
  const tile = cellAt(mapSize(map), Number(column) - 1, Number(row) - 1);
  return tile !== null && tierAt(map, tile) !== null ? tile : null;
}
