import { percentChance } from "#kernel/numbers.ts";
import type { PostMortem } from "../../bots/postMortem.ts";

/** These odds are sums, so a certainty may be a hair off 0 or 1. */
function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  return `${percentChance(isCertain ? Math.round(chance) : chance)}%`;
}

/** The odds that the last dig took, as the board showed them. `byMine` is whether a mine ended the run. */
export function oddsText(
  { odds, inDark }: Pick<PostMortem, "odds" | "inDark">,
  byMine: boolean,
): string | undefined {
  if (!odds) return undefined;
  if (percent(odds.mine) === "100%") return "The numbers proved that this cell was a mine.";
  if (byMine) return `The chance of a mine here was ${percent(odds.mine)}.`;
  if (inDark)
    return `With no oil, only treasure was safe to dig, and the chance of it here was ${percent(odds.treasure)}.`;
  return odds.trap > 0 ? `The chance of a trap here was ${percent(odds.trap)}.` : undefined;
}
