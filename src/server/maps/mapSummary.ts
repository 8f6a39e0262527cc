import { mapSize, type PerTier, playableTiles, TIERS, type WorldMap } from "#mapmaking/worldMap.ts";
import type { MapSummary } from "#protocol/library.ts";

const THUMBNAIL_SIDE = 48;

export function summarise(map: WorldMap): MapSummary {
  const playable = playableTiles(map);
  const tiles = TIERS.map((tier) => playable.filter((each) => each.tier === tier).length) as PerTier<number>;
  return { ...mapSize(map), tiles, thumbnail: thumbnailOf(map) };
}

/** Shrinks by a whole factor. A block takes its most common tier, so a thin line does not vanish. */
export function thumbnailOf(map: WorldMap): WorldMap {
  const { width, height } = mapSize(map);
  const step = Math.ceil(Math.max(width, height) / THUMBNAIL_SIDE);
  const starts = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) }, (_, index) => index * step);
  const rows = starts(height).map((y) => {
    const band = map.rows.slice(y, y + step);
    return starts(width)
      .map((x) => commonestTier(band.map((row) => row.slice(x, x + step)).join("")))
      .join("");
  });
  return { ...map, rows };
}

function commonestTier(cells: string): number {
  const counts = TIERS.map((tier) => cells.split(String(tier)).length - 1);
  const most = Math.max(...counts);
  return most === 0 ? 0 : counts.indexOf(most) + 1;
}
