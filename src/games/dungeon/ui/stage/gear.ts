// What an actor holds, wears and stands in, for the live stage and the still one alike.

import { best } from "#kernel/lists.ts";
import { clamp } from "#kernel/numbers.ts";
import type { Point, Rect } from "#minefield/grid.ts";
import { middleOf, type Part, placed, placeParts, type Rig } from "../cast/rig.ts";
import type { ActorSpot } from "./layout.ts";

/** A pair of open jaws on a plate, in a square from -50 to 50. */
export const TRAP =
  "M-8 16C-34 14-50-4-48-30L-36-16L-33-30L-25-8L-19-19L-13 1L-6-5L-4 10H4L6-5L13 1L19-19L25-8L33-30L36-16L48-30C50-4 34 14 8 16L26 20L30 28H-30L-26 20z";

const HELD = /^(weapon|arm|forearm|hand)/;

function tipOf({ bounds, pivot }: Part): Point {
  const { x, y } = middleOf(bounds);
  return {
    x: clamp(x + (x - pivot.x) * 0.5, bounds.x, bounds.x + bounds.width),
    y: clamp(y + (y - pivot.y) * 0.5, bounds.y, bounds.y + bounds.height),
  };
}

/**
 * Where spells leave from: the end of a weapon or an arm, or of what hangs from it, whichever a cast thrusts
 * furthest forward. A beast, whose arms are legs, casts from its face.
 */
export function handOf(rig: Rig): { part: string; point: Point } {
  const placementOf = placeParts(rig, rig.poses.cast);
  const held = new Set<string | undefined>();
  for (const { id, parent } of rig.parts) if (held.has(parent) || HELD.test(id)) held.add(id);
  const ends = rig.parts
    .filter(({ id }) => held.has(id) && !rig.parts.some(({ parent }) => parent === id))
    .map((part) => ({ part: part.id, point: tipOf(part), thrust: placed(tipOf(part), placementOf(part.id)) }))
    .filter(
      ({ thrust }) => thrust.y < rig.ground - rig.bounds.height * 0.25 && thrust.x > middleOf(rig.bounds).x,
    );
  const { face } = rig;
  const mouth = { x: face.x + face.width * 0.85, y: face.y + face.height * 0.6 };
  const head = rig.parts.some(({ id }) => id === "head") ? "head" : "body";
  return best(ends, ({ thrust }) => thrust.x) ?? { part: head, point: mouth };
}

/** A ward or a shield, around the whole figure. */
export function bubbleOf({ x, y, width, height }: ActorSpot): Rect {
  const [across, up] = [Math.max(width, height * 0.85) * 1.08, Math.max(height, width * 0.75) * 1.12];
  return { x: x - across / 2, y: y - height / 2 - up / 2, width: across, height: up };
}

/** Traps lie in a row at the feet. */
export function trapsOf(
  { x, y, width, scale }: ActorSpot,
  colors: readonly string[] = [],
): (Point & { color: string; size: number })[] {
  const size = 105 * scale;
  const apart = Math.min(size * 0.95, width / colors.length);
  return colors.map((color, index) => ({
    color,
    size,
    x: x + (index - (colors.length - 1) / 2) * apart,
    y: y - size * 0.22,
  }));
}
