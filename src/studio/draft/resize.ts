import { reframe } from "#mapmaking/editing/edits.ts";
import { mapSize } from "#mapmaking/worldMap.ts";
import type { Rect, Size } from "#minefield/grid.ts";
import type { DraftEdit } from "./Draft.ts";

/** Shows a box of the map on a grid of this size, with the reference still in line with the tiles. */
export function resize({ map, reference }: DraftEdit, box: Rect, size: Size): DraftEdit {
  const resized = reframe(map, box, size);
  if (!reference) return { map: resized, reference };
  const { x, y, width, height } = reference.crop;
  const across = width / mapSize(map).width;
  const down = height / mapSize(map).height;
  const crop = {
    x: x + box.x * across,
    y: y + box.y * down,
    width: box.width * across,
    height: box.height * down,
  };
  return { map: resized, reference: { ...reference, crop } };
}
