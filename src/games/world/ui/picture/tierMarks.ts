import { TIER_MARKS } from "#mapmaking/tierMarks.ts";
import { ofTier, type Tier } from "#mapmaking/worldMap.ts";

/** Draws on a square of this side at the origin, as if it were 100 across with the origin in its middle. */
export function onTile(context: CanvasRenderingContext2D, side: number, draw: () => void): void {
  context.save();
  context.translate(side / 2, side / 2);
  context.scale(side / 100, side / 100);
  context.lineJoin = "round";
  context.lineCap = "round";
  draw();
  context.restore();
}

export function markOf(tier: Tier): Path2D {
  return new Path2D(ofTier(TIER_MARKS, tier));
}

/** The four-pointed star of a credit. */
export const SPARK = "M0-34Q4-4 34 0Q4 4 0 34Q-4 4-34 0Q-4-4 0-34Z";
