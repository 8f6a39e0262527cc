import { CONTENT } from "../../content/allContent.ts";
import type { Level } from "../../rules/content.ts";
import { rollFrom } from "../../rules/luck.ts";
import { Rulebook } from "../../rules/Rulebook.ts";
import type { View } from "../../rules/view.ts";

/** What any player can look up: the codex and the level tables. */
export const BOOK = new Rulebook(CONTENT, rollFrom);

export function levelsAhead(view: View): readonly Level[] {
  return BOOK.levels(view.setup).slice(view.level);
}

export function owns(view: View, relic: string): boolean {
  return view.relics.includes(relic);
}

export function copiesOf(view: View, tile: string): number {
  return view.bag.filter((owned) => owned === tile).length;
}

/** How many lasting effects of one tile are running. */
export function running(view: View, tile: string): number {
  return view.effects.filter(({ source, covered }) => source === tile && covered === undefined).length;
}

export function stopwatchesCovered(view: View): number {
  return view.effects.find(({ source }) => source === "stopwatch")?.covered ?? 0;
}

export function sum<T>(items: readonly T[], amountOf: (item: T, index: number) => number): number {
  return items.reduce((total, item, index) => total + amountOf(item, index), 0);
}

export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The specials that are still covered, by tile id: what was laid, less what has been revealed. */
export function coveredSpecials(view: View): Map<string, number> {
  const left = new Map(Object.entries(view.plan.challenges));
  for (const tile of view.bag) left.set(tile, (left.get(tile) ?? 0) + 1);
  for (const cell of view.cells) {
    const copies = cell.shown && left.get(cell.tile);
    if (copies) left.set(cell.tile, copies - 1);
  }

  // The Accountant adds copies, and the manifest gives only their kind, so they are shared out evenly.
  for (const kind of ["shop", "challenge"] as const) {
    const tiles = [...left.keys()].filter((tile) => BOOK.tile(tile).kind === kind);
    const extra = view.manifest[kind].remaining - sum(tiles, (tile) => left.get(tile) ?? 0);
    for (const tile of tiles) left.set(tile, Math.max(0, (left.get(tile) ?? 0) + extra / tiles.length));
  }
  if (left.has("stopwatch")) left.set("stopwatch", stopwatchesCovered(view));
  return left.set("ore", view.manifest.ore.remaining);
}
