import type { Grid } from "#minefield/grid.ts";
import type { Effect } from "./effects.ts";
import type { Cause } from "./events.ts";
import type { Luck } from "./luck.ts";
import type { Cell } from "./state.ts";

/** The tiles that the rules themselves know by name. Each is also its own kind. Rock gives a board its shape. */
type CoreTile = "safe" | "number" | "mine" | "exit" | "ore" | "rock";
export type TileKind = CoreTile | "shop" | "challenge";
export type ItemKind = TileKind | "relic" | "tool" | "supply" | "family" | "rule";
type Rarity = "common" | "uncommon" | "rare" | "veryRare";
/** A sign on an open cell that at least one covered neighbour is a tile with that tell. */
export type Tell = (typeof TELLS)[number];
export const TELLS = ["glint", "reek", "tick"] as const;

export function isPlain(kind: ItemKind): kind is "safe" | "number" {
  return kind === "safe" || kind === "number";
}

export function isTreasure(kind: ItemKind): boolean {
  return kind === "ore" || kind === "shop";
}

export function isSpecial(kind: ItemKind): boolean {
  return isTreasure(kind) || kind === "challenge";
}

/** A cell as a hook sees it: the whole truth. */
export interface Spot extends Cell {
  index: number;
  kind: TileKind;
  countsAsMine: boolean;
  touchesExit: boolean;
  tells: readonly Tell[];
}

/** A cell that the player has just opened by hand. */
interface Dig extends Spot {
  /** It held neither treasure nor a mine. */
  dry: boolean;
  /** No open cell touched it. */
  remote: boolean;
}

/** What a hook may look at. It is live, so a generator sees the results of what it has already yielded. */
export interface Scene {
  readonly gold: number;
  readonly lives: number;
  readonly mostLives: number;
  readonly oil: number;
  readonly grid: Grid;
  readonly luck: Luck;
  /** The source's own counter. */
  readonly counter: number;
  spot(index: number): Spot;
  spots(wanted: (spot: Spot) => boolean): Spot[];
  /** Whether a tile of this id has a lasting effect running. */
  isLasting(tile: string): boolean;
  hasRelic(id: string): boolean;
  relicsOfFamily(family: string): number;
}

type Hook<Arguments extends unknown[] = []> = (scene: Scene, ...rest: Arguments) => Iterable<Effect>;

export interface Hooks {
  /** Before the free opening. */
  onLevelStart?: Hook;
  /** After it, so that whatever is revealed here is new. */
  onLevelOpened?: Hook;
  /** A tile hears only its own reveal. Lasting effects and relics hear every one. */
  onTileRevealed?: Hook<[revealed: Spot]>;
  /** After the tile has acted and the oil has burned. Floods and tools are not digs. */
  onDig?: Hook<[dug: Dig]>;
  onFlagPlanted?: Hook;
  /** On an expedition, as the exit shows. */
  onExitFound?: Hook;
  onGoldGained?: Hook<[from: Cause, amount: number]>;
  onLifeLost?: Hook<[to: Cause]>;
  /** Before the toll. The view foretells what these do, so they may depend only on what the player knows. */
  onLevelEndTriggered?: Hook;
  onLevelEndResolved?: Hook;
  /** Effects to have instead of another source's, or null to let it happen. */
  intercept?(scene: Scene, effect: Effect, from: Cause): Iterable<Effect> | null;
}

export interface Item {
  /** Permanent: saves hold it. Rulesets may each have their own item of one id. */
  id: string;
  name: string;
  /** A Fluent Emoji Flat name. */
  icon: string;
  text: string;
  /** How often a shop offers it. */
  rarity?: Rarity;
  /** Without one, a relic has the shop's price for relics, and a tile that of its rarity. */
  price?: number;
  /** A relic's family, by id. */
  family?: string;
  /** In a ruleset that drops useless offers, whether this could still do anything. */
  usefulFor?(outlook: Outlook): boolean;
}

/** What is left of a run, seen from a shop. */
export interface Outlook {
  /** Every level that may still come. */
  levels: readonly Level[];
  shopsLeft: number;
  owns(item: string): boolean;
}

/** A line of the Active Effects panel. */
export interface Status {
  text: string;
  counter?: string;
  /** Open cells that the line speaks of. */
  cells?: readonly number[];
}

interface Lasting extends Hooks {
  /** Null once it has nothing left to do. It must tell only what the player may know. */
  status(own: { counter: number; cell: Cell }): Status | null;
  hidesNumbersAbove?: number;
}

/** While it is covered, a tile hears the level's start and end. */
export interface Tile extends Item, Pick<Hooks, "onLevelStart" | "onTileRevealed" | "onLevelEndTriggered"> {
  kind: TileKind;
  countsAsMine?: boolean;
  tells?: readonly Tell[];
  /** A few words for a door or the manifest. */
  brief?: string;
  touchesExit?: boolean;
  lasting?: Lasting;
  /** Lists covered copies under Active Effects, with this warning. */
  whileCovered?: string;
}

/** Amounts that the rules add up over the run's powers, its kit and its depth. */
export interface Modifiers {
  mines: number;
  minePercent: number;
  ore: number;
  oil: number;
  /** More copies of each challenge tile that reeks. */
  traps: number;
  tollPercent: number;
  /** What a shortfall at the toll grows by as it becomes debt. */
  interestPercent: number;
  /** Lives that a rest can bring the player back to. */
  restedLives: number;
  /** How much further a tool that is aimed at a square reaches. */
  reach: number;
  /** Each plain cell's chance, in percent, of becoming one more of the level's specials. */
  extraSpecialPercent: number;
  relicOffers: number;
  /** Off each tile and relic. */
  discount: number;
  /** On every price, rerolls too. */
  pricePercent: number;
  /** How far below 0 the shop lets gold go. */
  credit: number;
}

/** What listens all through a level: a relic, a supply, a family's bonus or the level's own rule. */
export interface Power extends Item, Hooks {
  modifiers?: Partial<Modifiers>;
  /** Its line under Active Effects, if it has one now. */
  status?(own: { counter: number }): Status | null;
  /** Words about another item, as they hold for a player who has this. */
  reword?(text: string, about: Item & Pick<Tile, "tells">): string;
}

/** Bought by the copy. Each copy counts. */
export interface Supply extends Power {
  /** Lives that buying it gives at once. Such a supply is not kept. */
  lives?: number;
}

/** A way to play. Its `text` and hooks are the bonus for owning `FAMILY_SIZE` of its relics. */
export interface Family extends Power {
  motto: string;
}

export const FAMILY_SIZE = 3;

/** `cell` is one covered cell. `square` and `column` are all the cells around, or above and below, any cell. */
export type Aim = "none" | "cell" | "square" | "column";

export interface Tool extends Item {
  aim: Aim;
  /** On each level, for each copy owned. */
  uses: number;
  /** Why it would do nothing, if the player can see as much. */
  whyNot?(scene: Scene, aimed: readonly Spot[]): string | undefined;
  /** `aimed` holds the covered cells that it is aimed at. */
  onUse: Hook<[aimed: readonly Spot[]]>;
}

/** What the lamp itself can do. It takes no slot, and runs on oil instead of uses. */
export interface LampTool extends Omit<Tool, "aim" | "uses"> {
  /** What its first use on a level burns. Each later one burns 1 more. */
  oil: number;
}

export type Shape = "round" | "ring" | "cross" | "lozenge" | "pillars" | "hourglass";

export interface Level {
  /** Permanent, where a stage has more than one level. */
  id?: string;
  name?: string;
  /** A line that sets the scene, and hints at how to play it. */
  motto?: string;
  /** The name of its palette. */
  theme?: string;
  shape?: Shape;
  /** Who waits there. */
  boss?: string;
  rule?: Power;
  size: number;
  mines: number;
  ore: number;
  /** Ore lies only on this number or more, while there is room. */
  poorestOre?: number;
  oil?: number;
  toll?: number;
  bansLampTool?: boolean;
  /** Added to the toll for each relic that the player owns. */
  tollPerRelic?: number;
  /** What its rule adds to the toll, in a few words that follow the figure. */
  tollNote?: string;
  reward?: number;
  /** Copies, by tile id. */
  challenges: Readonly<Record<string, number>>;
}

/** What a run starts with. */
export interface Kit extends Item {
  tools: readonly string[];
  relics: readonly string[];
  gold: number;
  modifiers?: Partial<Modifiers>;
}

/** A step of difficulty. A run has the modifiers of its own depth, and of all those above it. */
export interface Depth {
  text: string;
  modifiers: Partial<Modifiers>;
}

export interface Shop {
  /** The tiles, tools and supplies of one run: `pick` of each group, drawn from the seed. Without `pick`, all. */
  stock: readonly { from: readonly string[]; pick?: number }[];
  /** Supplies that every shop has one of, after its other offers. */
  staples?: readonly string[];
  stockOffers: number;
  relicOffers: number;
  relicPrice: number;
  /** What each relic that is bought adds to the price of the next in the same shop. */
  relicMarkup?: number;
  rarities: Readonly<Record<Rarity, { name: string; price: number; weight: number }>>;
  /** Relics are drawn by rarity, and this many times as often from a family that the player has begun. */
  familyWeight?: number;
  /** How many copies of an item may be owned, by id. */
  copyLimits?: Readonly<Record<string, number>>;
  /** The first reroll in a shop costs this, and each one after it that much more. */
  rerollPrice?: number;
  dropsUselessOffers?: boolean;
}

/** The rules of a game in which digs burn oil and the exit takes a toll. */
export interface Expedition {
  mostLives: number;
  /** Between levels one life comes back, up to this many. */
  restedLives: number;
  toolSlots: number;
  /** This much of a toll may go unpaid, and becomes debt. */
  loan: number;
  /** Beyond the loan, each such sum that is unpaid, or part of one, takes a life. */
  goldPerLife: number;
  interestPercent: number;
  /** How many cells the free opening has. */
  opening: { least: number; most: number };
  /** Steps from the free opening to the exit, at least. */
  exitDistance: number;
}

export interface Ruleset {
  id: string;
  /** The versions of the rules in which its id means this ruleset. */
  versions: readonly number[];
  name: string;
  text: string;
  startingLives: number;
  /** For each level of a run, what it may be. The player chooses between two where there are more than one. */
  stages: readonly (readonly Level[])[];
  tiles: readonly Tile[];
  /** In the order that they act. */
  relics: readonly Power[];
  tools?: readonly Tool[];
  lampTool?: LampTool;
  supplies?: readonly Supply[];
  families?: readonly Family[];
  /** In force on every level. They act after everything else. */
  standingRules?: readonly Power[];
  /** The first of each is the default. */
  kits?: readonly Kit[];
  depths?: readonly Depth[];
  shop: Shop;
  expedition?: Expedition;
  specialsShowNumbers?: boolean;
  /** How many steps from the exit each strength of draught reaches, the strongest first. */
  draught?: readonly number[];
  /** These challenge tiles lie only in the free opening's holes, which are marked. It is then the board's widest. */
  bait?: readonly string[];
  showsDoors?: boolean;
}
