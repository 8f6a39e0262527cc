import { neighboursOf } from "#minefield/grid.ts";
import { oddsOf } from "../../bots/odds/odds.ts";
import { FRESH_AIR_OIL } from "../../content/descent/standingRules.ts";
import { FLARE } from "../../content/descent/tools.ts";
import { EXPEDITION } from "../../content/descent.ts";
import { bookOf } from "../../content/game.ts";
import type { Tell } from "../../rules/content.ts";
import { gridOfSide } from "../../rules/geometry.ts";
import type { View } from "../../rules/view.ts";
import { tollTerms } from "./leavingWords.ts";

/** One thing that a first run teaches, at the moment that the board shows it. */
export interface Lesson {
  id:
    | "glint"
    | "oil"
    | "toll"
    | "draught"
    | "exit"
    | "tools"
    | "reek"
    | "flare"
    | "debt"
    | "dark"
    | "last"
    | "rest";
  title: string;
  text: string;
  /** The element that it speaks of, by its `data-anchor`. */
  anchor?: string;
  /** The cell to point at, and any that is safe to try, or nothing while it is too soon. */
  due(view: View): number[] | undefined;
  /** Whether the player has shown that they know, which spares them dismissing it. */
  learned?(view: View): boolean;
}

function firstWith({ cells }: View, tell: Tell): number[] | undefined {
  const cell = cells.findIndex((seen) => seen.shown && seen.tells.includes(tell));
  return cell < 0 ? undefined : [cell];
}

/** A glint, and beside it the likeliest treasure that the numbers prove to be no mine, if there is one. */
function glintToFollow(view: View): number[] | undefined {
  const glint = firstWith(view, "glint");
  if (!glint) return undefined;
  const glints = (cell: number): boolean =>
    view.cells[cell]?.shown === true && view.cells[cell].tells.includes("glint");
  const safe = oddsOf(bookOf(view), view).bets.filter(({ mine, trap }) => mine === 0 && trap === 0);
  const leads = safe
    .sort((a, b) => b.treasure - a.treasure)
    .flatMap(({ cell }) =>
      neighboursOf(gridOfSide(view.size), cell)
        .filter(glints)
        .map((near) => [near, cell]),
    );
  return leads[0] ?? glint;
}

function strongestDraught({ cells }: View): number[] | undefined {
  const strengths = cells.map((seen): number => (seen.shown ? seen.draught : 0));
  const most = Math.max(...strengths);
  return most > 0 ? [strengths.indexOf(most)] : undefined;
}

const burned = ({ expedition }: View): number => (expedition ? expedition.oil.full - expedition.oil.left : 0);
const oreFound = ({ manifest: { ore } }: View): number => ore.total - ore.remaining;
const when = (due: boolean | undefined): number[] | undefined => (due ? [] : undefined);

/** Where several are due, the first comes first. */
export const LESSONS: readonly Lesson[] = [
  {
    id: "dark",
    title: "The lantern is out",
    text: "Each dig that finds no treasure now costs a life. Tools and the exit are still free.",
    anchor: "oil",
    due: (view) => when(view.expedition?.oil.left === 0),
  },
  {
    id: "rest",
    title: "That cost a life",
    text: "As you rest after each level, one empty heart fills again.",
    anchor: "lives",
    due: ({ totals, lives, expedition }) =>
      when(totals.livesLost > 0 && lives < (expedition?.restedLives ?? 0)),
  },
  {
    id: "glint",
    title: "A glint means ore next door",
    text: "Ore pays its own number squared: a 4 pays 16.",
    due: glintToFollow,
    learned: (view) => oreFound(view) > 0,
  },
  {
    id: "oil",
    title: "A dry dig burns oil",
    text: "Finding ore is free, and any other dig burns 1. Each level refills the lantern, so use it all.",
    anchor: "oil",
    due: (view) => when(burned(view) > 0),
    learned: (view) => burned(view) > 4,
  },
  {
    id: "flare",
    title: "No safe dig? Light a Flare",
    text: "One press burns oil to mark the treasure nearest your open cells. It is safe but may be poor, and each Flare costs more, so try the numbers first.",
    anchor: "flare",
    due: ({ totals, expedition }) => when(totals.digs > 3 && !expedition?.lampTool?.objection),
    learned: (view) => (view.expedition?.lampTool?.oil ?? 0) > FLARE.oil,
  },
  {
    id: "draught",
    title: "Follow the draught to the exit",
    text: `The more wisps, the nearer it is. Open a cell beside it while your lantern burns, and the fresh air gives ${FRESH_AIR_OIL} oil.`,
    due: (view) => (view.totals.digs > 2 ? strongestDraught(view) : undefined),
  },
  {
    id: "toll",
    title: "The exit charges a toll",
    text: "What you cannot pay doubles as debt, and debtors cannot shop. Dig well past it: the rest buys the relics that later tolls call for.",
    anchor: "toll",
    due: (view) => when(view.gold > 0 || view.totals.digs > 4),
    learned: (view) => view.level > 2,
  },
  {
    id: "exit",
    title: "You found the way down",
    text: "Dig on for as long as you dare, and press the ladder when you choose to leave.",
    due: (view) => (view.exit === null ? undefined : [view.exit]),
  },
  {
    id: "debt",
    title: "Only so much can be owed",
    text: `${tollTerms(EXPEDITION)} Debt counts against the next toll.`,
    anchor: "toll",
    due: ({ level, levelCount }) => when(level > 1 && level < levelCount),
  },
  {
    id: "last",
    title: "The next toll is the last",
    text: "It must be paid in full, with any debt, and it rises with each relic that you own. The last level takes most of your savings, so spend them in the shop before it.",
    anchor: "toll",
    due: ({ level, levelCount }) => when(level === levelCount - 1),
  },
  {
    id: "tools",
    title: "Unsure of a cell? Use a tool",
    text: "Pick one from your belt, then pick a cell. Using one is no dig and burns no oil, and they come back on every level.",
    anchor: "tools",
    due: (view) => when(view.totals.digs > 8 && view.expedition?.tools.some(({ left }) => left > 0)),
    learned: (view) => view.expedition?.tools.some(({ left, total }) => left < total) ?? false,
  },
  {
    id: "reek",
    title: "A reek means a trap next door",
    text: "Numbers do not count traps, and some of them glint like ore. The framed list counts what is on this level.",
    anchor: "manifest",
    due: (view) => firstWith(view, "reek"),
  },
];
