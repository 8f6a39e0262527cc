import { type Refusal, refuse } from "../kernel/refusal.ts";
import type { Size } from "./grid.ts";

const MAX_SIDE = 255;

export interface BoardSpec extends Size {
  mineCount: number;
}

/** Names the limit that a size breaks, or answers null if it can be played. */
export function checkSpec({ width, height, mineCount }: BoardSpec): Refusal<"bad_size"> | null {
  for (const [name, side] of [
    ["width", width],
    ["height", height],
  ] as const) {
    if (!Number.isInteger(side) || side < 1 || side > MAX_SIDE) {
      return refuse("bad_size", `The ${name} must be a whole number from 1 to ${MAX_SIDE}, not ${side}.`);
    }
  }
  const most = width * height - 1;
  if (!Number.isInteger(mineCount) || mineCount < 0 || mineCount > most) {
    return refuse(
      "bad_size",
      `A ${width}×${height} board holds 0 to ${most} mines, so that one cell is safe, not ${mineCount}.`,
    );
  }
  return null;
}
