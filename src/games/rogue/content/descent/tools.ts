import { countOf } from "#kernel/words.ts";
import { isPlain, isTreasure, type LampTool, type Spot, type Tool } from "../../rules/content.ts";
import { act, chalk, disarm, idle, lives, mark, reveal } from "../../rules/effects.ts";
import {
  coveredNear,
  flagMines,
  indexOf,
  isCovered,
  isUnmarkedOre,
  markOre,
  nearestToOpenCells,
  richest,
} from "./parts.ts";

const FLARE_OIL = 3;

const isUnmarkedTreasure = ({ kind, open, mark }: Spot): boolean => isTreasure(kind) && !open && !mark;

/** So that oil is always worth something, and nobody has to guess while their lamp is full. */
export const FLARE: LampTool = {
  id: "flare",
  name: "Flare",
  icon: "sparkles",
  text: `Marks the treasure nearest to your open cells. The first on a level burns ${FLARE_OIL} oil, and each later one 1 more.`,
  oil: FLARE_OIL,
  whyNot: ({ spots }) =>
    spots(isUnmarkedTreasure).length === 0 ? "No treasure is left to mark." : undefined,
  onUse(scene) {
    const nearest = nearestToOpenCells(scene, scene.spots(isUnmarkedTreasure));
    return [mark(nearest.map(indexOf), "loot", "Marks the nearest treasure")];
  },
};

export const TOOLS: readonly Tool[] = [
  {
    id: "probe",
    name: "Probe",
    icon: "screwdriver",
    rarity: "uncommon",
    price: 25,
    text: "Opens one cell, and counts as no dig. A mine or a trap there is disarmed, and treasure pays.",
    aim: "cell",
    uses: 2,
    *onUse(_scene, aimed) {
      for (const { index, kind } of aimed) {
        yield isTreasure(kind) ? reveal(index) : disarm(index);
        if (kind === "mine" || kind === "challenge")
          yield act(`Disarms a ${kind === "mine" ? "mine" : "trap"}`);
      }
    },
  },
  {
    id: "blast",
    name: "Blast",
    icon: "firecracker",
    rarity: "common",
    price: 35,
    text: "Opens any 3×3, and disarms its mines and traps. Its treasure is destroyed. It sets off a Stopwatch: −1 life.",
    aim: "square",
    uses: 1,
    *onUse({ spot }, aimed) {
      for (const { index, touchesExit } of aimed) {
        if (touchesExit) yield* [act("Sets off a Stopwatch"), lives(-1)];
        yield disarm(index);
      }
      const lost = aimed.filter(({ index, kind }) => isTreasure(kind) && spot(index).disarmed).length;
      if (lost > 0) yield act(`Destroys ${countOf(lost, "treasure")}`);
    },
  },
  {
    id: "rod",
    name: "Rod",
    icon: "magic-wand",
    rarity: "uncommon",
    price: 25,
    text: "Marks the richest ore, which is also a safe place to land.",
    aim: "none",
    uses: 1,
    whyNot: ({ spots }) => (spots(isUnmarkedOre).length === 0 ? "No ore is left to mark." : undefined),
    onUse: (scene) => [markOre(richest(scene, scene.spots(isUnmarkedOre)), "Dips toward the richest ore")],
  },
  {
    id: "rope",
    name: "Rope",
    icon: "knot",
    rarity: "uncommon",
    price: 30,
    text: "Shows the exit, and opens the plain cells beside it.",
    aim: "none",
    uses: 1,
    usefulFor: ({ owns }) => !owns("rope"),
    *onUse(scene) {
      for (const exit of scene.spots(({ kind }) => kind === "exit")) {
        const plain = coveredNear(scene, exit.index).filter(({ kind }) => isPlain(kind));
        if (plain.length === 0 && !isCovered(exit)) yield idle("No plain cell is left beside the exit");
        for (const { index } of [exit, ...plain]) yield reveal(index);
      }
    },
  },
  {
    id: "chalk",
    name: "Chalk",
    icon: "crayon",
    rarity: "uncommon",
    price: 25,
    text: "Reads a covered cell's number, and so its price, but not whether it is a mine.",
    aim: "cell",
    uses: 4,
    whyNot: (_scene, [spot]) => (spot?.reading ? "That cell has been read already." : undefined),
    onUse: (_scene, aimed) => aimed.map(({ index, number }) => chalk(index, `Reads a ${number}`)),
  },
  {
    id: "pan",
    name: "Pan",
    icon: "bowl-with-spoon",
    rarity: "uncommon",
    price: 30,
    text: "Marks the treasure in any 3×3.",
    aim: "square",
    uses: 2,
    onUse(_scene, aimed) {
      const found = aimed.filter(({ kind, mark }) => isTreasure(kind) && mark !== "loot").map(indexOf);
      return [found.length > 0 ? mark(found, "loot", "Shows its colour") : idle("Nothing new but gravel")];
    },
  },
  {
    id: "plumb-line",
    name: "Plumb Line",
    icon: "straight-ruler",
    rarity: "uncommon",
    price: 25,
    text: "Flags all that the numbers count as a mine in one column.",
    aim: "column",
    uses: 1,
    onUse: (_scene, aimed) => [flagMines(aimed, "Flags the mines in its column")],
  },
];
