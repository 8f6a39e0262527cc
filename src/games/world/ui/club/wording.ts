import { countOf } from "#kernel/words.ts";
import type { Club } from "./useClub.ts";

export function stageTitle({ stage }: Club, tiles: number): string {
  return [`${countOf(tiles, "tile")} to light`, "Lit! Now three on each", "In full blaze"][stage] ?? "";
}
