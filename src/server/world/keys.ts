import { and, type Column, eq, type SQL } from "drizzle-orm";

export interface PlayerWeek {
  playerId: string;
  weekId: string;
}

export interface TileKey extends PlayerWeek {
  tile: number;
}

export function inWeek(table: Record<keyof PlayerWeek, Column>, key: PlayerWeek): SQL | undefined {
  return and(eq(table.playerId, key.playerId), eq(table.weekId, key.weekId));
}

export function onTile(table: Record<keyof TileKey, Column>, key: TileKey): SQL | undefined {
  return and(inWeek(table, key), eq(table.tile, key.tile));
}
