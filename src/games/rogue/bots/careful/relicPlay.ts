import type { Command } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { owns } from "./knowledge.ts";
import type { Odds } from "./odds.ts";
import type { Stakes } from "./worth.ts";

/** Gold from a relic is also a life with the Alchemist, unless the Tax Collector sees to that already. */
function payout(view: View, stakes: Stakes, gold: number): number {
  return gold * stakes.gold + (owns(view, "alchemist") && !owns(view, "tax-collector") ? stakes.life : 0);
}

/** The Minimalist's gold, while no special has been revealed. */
export function leavingBonus(view: View, stakes: Stakes): number {
  const { ore, shop, challenge } = view.manifest;
  const untouched = [ore, shop, challenge].every(({ remaining, total }) => remaining === total);
  return untouched && owns(view, "minimalist") ? payout(view, stakes, 6) : 0;
}

/** A corner's share of the Cartographer's gold, given the chance that every corner can be opened. */
export function cornerBonus(view: View, { counted }: Odds, stakes: Stakes, cell: number): number {
  if (!owns(view, "cartographer")) return 0;
  const { size, cells } = view;
  const corners = [0, size - 1, cells.length - size, cells.length - 1].filter((each) => !cells[each]?.shown);
  if (!corners.includes(cell)) return 0;
  const allClear = corners.reduce((chance, corner) => chance * (1 - (counted[corner] as number)), 1);
  return (payout(view, stakes, 5) * allClear) / corners.length;
}

/** The Vexillologist's gold, which needs every mine to be found. About half of all tries get that far. */
export function solvingBonus(view: View, stakes: Stakes): number {
  return owns(view, "vexillologist") ? payout(view, stakes, 3) / 2 : 0;
}

/** For the Vexillologist. A wrong flag costs nothing, so the likeliest cells make up the number. */
export function flagsBeforeLeaving(view: View, { bets, counted, specials }: Odds): Command[] {
  if (!owns(view, "vexillologist")) return [];
  const wanted = view.manifest.mine.remaining + Math.floor(specials.get("clover") ?? 0);
  return bets
    .filter(({ exit }) => exit < 1)
    .sort((a, b) => (counted[b.cell] as number) - (counted[a.cell] as number))
    .slice(0, wanted)
    .filter(({ cell }) => !view.cells[cell]?.flagged)
    .map(({ cell }) => ({ type: "flag", cell }));
}
