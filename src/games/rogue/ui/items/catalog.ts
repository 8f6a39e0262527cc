import moon from "icon:fluent-emoji-flat/new-moon";
import icons from "icons:fluent-emoji-flat/src/games/rogue/content";
import { createContext, use } from "react";
import type { IconData } from "#client/design/Icon.tsx";
import { countOf, listOf } from "#kernel/words.ts";
import type { Item, ItemKind, Tile } from "../../rules/content.ts";
import { BAIT, DARK, DRY, LEVEL, REST, SHOP, TOLL } from "../../rules/events.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import { reworded } from "../../rules/wording.ts";
import { DRAWINGS, glyphOf } from "../art/drawings.ts";

/** A tile, a tool, a relic or another source of events, as screens show it. */
export interface ShownItem extends Omit<Item, "icon">, Pick<Tile, "tells" | "brief"> {
  icon: IconData;
  kind: ItemKind;
}

const LADDER = glyphOf(DRAWINGS.ladder);

export function iconNamed(name: string): IconData {
  return icons[name] ?? LADDER;
}

export const ICONS = {
  gold: iconNamed("coin"),
  lives: glyphOf(DRAWINGS.heart),
  lostLife: glyphOf(DRAWINGS.emptyHeart),
  oil: glyphOf(DRAWINGS.drop),
  surcharge: glyphOf(DRAWINGS.gate),
  ore: glyphOf(DRAWINGS.nugget),
  flag: glyphOf(DRAWINGS.flag),
  exit: LADDER,
};

const SOURCES: Readonly<Record<string, readonly [name: string, icon: IconData, text: string]>> = {
  [LEVEL]: ["Level cleared", LADDER, "Each exit pays a reward."],
  [BAIT]: ["Bait", iconNamed("snake"), "Bad Deals, Math Tests and Snake Venom."],
  [SHOP]: ["Shop", ICONS.gold, "It opens between levels."],
  [DRY]: ["Dry dig", glyphOf(DRAWINGS.rubble), "A dig that finds no treasure burns 1 oil."],
  [DARK]: ["The dark", moon, "With no oil left, a dig that finds no treasure costs a life."],
  [TOLL]: [
    "The toll",
    ICONS.surcharge,
    "The exit takes it. What you cannot pay becomes debt, or costs lives.",
  ],
  [REST]: ["Rest", ICONS.lives, "Between levels, a lost life comes back."],
};

/** Items that the icon set has no good likeness of. */
const DRAWN = ["mine", "zirconium", "pickaxe", "chalk"] as const;

const shown = new WeakMap<Rulebook, Map<string, ShownItem>>();

/** Rulesets each have their own item of one id. */
export function itemIn(book: Rulebook, id: string): ShownItem {
  const items = shown.get(book) ?? new Map<string, ShownItem>();
  const item = items.get(id) ?? show(book, id);
  shown.set(book, items.set(id, item));
  return item;
}

function show(book: Rulebook, id: string): ShownItem {
  const item = book.items.get(id);
  const own = DRAWN.find((name) => name === id);
  const drawn = own
    ? glyphOf(DRAWINGS[own])
    : book.ruleset.expedition && { ore: ICONS.ore, exit: LADDER }[id];
  if (item) return { ...item, icon: drawn ?? iconNamed(item.icon) };
  const [name, icon, text] = SOURCES[id] ?? [id, LADDER, ""];
  return { id, name, icon, text, kind: "rule" };
}

/** The rulebook of the run that is on screen. */
export const BookContext = createContext<Rulebook | undefined>(undefined);

export function useBook(): Rulebook {
  const book = use(BookContext);
  if (!book) throw new Error("An item is shown outside any run.");
  return book;
}

export function useItem(id: string): ShownItem {
  return itemIn(useBook(), id);
}

/** The relics of the run that is on screen. */
export const RelicsContext = createContext<readonly string[]>([]);

/** An item's text, or any other words about it, with the figures that this player would get. */
export function useWording(): (id: string, words?: string) => string {
  const [book, relics] = [useBook(), use(RelicsContext)];
  return (id, words) => {
    const { text, by } = reworded(book, relics, id, words ?? itemIn(book, id).text);
    return words === undefined && by.length > 0 ? `${text} (With your ${listOf(by)}.)` : text;
  };
}

export const usesText = (uses: number): string => `${countOf(uses, "use")} a level`;

export const ALL_ICONS = Object.values(icons);
