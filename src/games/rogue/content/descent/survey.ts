import { neighboursOf } from "#minefield/grid.ts";
import { type Family, isPlain, type Power, type Scene, type Spot } from "../../rules/content.ts";
import { act, count, disarm, type Effect, gold, idle, oil, reveal } from "../../rules/effects.ts";
import type { Cause } from "../../rules/events.ts";
import { coveredNear, markNearestOre, named } from "./parts.ts";

const DRY_DIGS_TO_A_MARK = 6;
const FLAGS_JUDGED = 8;

export const SURVEY: Family = {
  id: "survey",
  name: "Survey",
  icon: "telescope",
  motto: "See more of the board for less oil, and sell the map.",
  text: "Before each toll, every Survey relic pays 1 gold per 4 open cells.",
  onLevelEndTriggered({ spots, relicsOfFamily }) {
    // The exit is open by then, so the forecast has to count it too.
    const mapped = spots(({ open, kind }) => kind === "exit" || (open && kind !== "rock")).length;
    return [gold(relicsOfFamily("survey") * Math.floor(mapped / 4))];
  },
};

const family = SURVEY.id;

/** An intercept that makes some dry digs free. */
function spares(isFree: (dug: Spot, scene: Scene) => boolean): Power["intercept"] {
  return (scene: Scene, { type }: Effect, { cell }: Cause) =>
    type === "burn" && cell !== null && isFree(scene.spot(cell), scene) ? [act("Saves the oil")] : null;
}

export const SURVEY_RELICS: readonly Power[] = [
  {
    id: "wick",
    name: "Wick",
    icon: "candle",
    family,
    rarity: "common",
    price: 15,
    text: "A dig on a 3 or more burns no oil.",
    intercept: spares(({ number }) => number >= 3),
  },
  {
    ...named("cartographer"),
    family,
    rarity: "uncommon",
    price: 30,
    text: "A dig along a wall, at the board's edge or beside rock, burns no oil.",
    intercept: spares(({ index }, { grid, spot }) => {
      return neighboursOf(grid, index).filter((near) => spot(near).kind !== "rock").length < 8;
    }),
  },
  {
    id: "mole",
    name: "Mole",
    icon: "badger",
    family,
    rarity: "uncommon",
    price: 45,
    text: "A dig that touches no open cell also opens the plain cells beside it.",
    onDig(scene, { remote, index, kind }) {
      // The flood from a Safe cell has done as much already.
      if (!remote || kind === "safe") return [];
      const plain = coveredNear(scene, index).filter((near) => isPlain(near.kind));
      return plain.length > 0
        ? plain.map((near) => reveal(near.index))
        : [idle("No plain cell is beside it")];
    },
  },
  {
    id: "canary",
    name: "Canary",
    icon: "baby-chick",
    family,
    rarity: "common",
    price: 30,
    text: `Every ${DRY_DIGS_TO_A_MARK}th dry dig marks the ore nearest to it.`,
    status: ({ counter }) => ({
      text: "Dry digs lead to ore",
      counter: `${DRY_DIGS_TO_A_MARK - counter} to go`,
    }),
    *onDig(scene, { dry, index }) {
      if (!dry) return;
      yield count((scene.counter + 1) % DRY_DIGS_TO_A_MARK);
      if (scene.counter === 0) yield markNearestOre(scene, index);
    },
  },
  {
    ...named("pioneer"),
    family,
    rarity: "common",
    price: 35,
    text: "Each level starts with a second opening.",
    onLevelOpened({ luck, spots }) {
      const safe = luck.pick(spots(({ kind, open }) => kind === "safe" && !open));
      return [safe ? reveal(safe.index) : idle("This board has no other opening")];
    },
  },
  {
    ...named("researcher"),
    family,
    rarity: "uncommon",
    price: 30,
    text: "Each level starts with every trap that reeks open and disarmed.",
    reword: (text, { tells }) => (tells?.includes("reek") ? "Starts open and disarmed." : text),
    onLevelOpened({ spots }) {
      const traps = spots(({ tells, open }) => !open && tells.includes("reek"));
      return traps.length > 0 ? traps.map(({ index }) => disarm(index)) : [idle("Nothing reeks here")];
    },
  },
  {
    ...named("vexillologist"),
    family,
    rarity: "common",
    price: 20,
    text: `Once a level, when ${FLAGS_JUDGED} flags of your own stand, they are judged. If all are right: +4 oil.`,
    status: ({ counter }) => (counter === 0 ? { text: `Judges your first ${FLAGS_JUDGED} flags` } : null),
    onFlagPlanted({ counter, spots }) {
      const flags = counter === 0 ? spots(({ flagged, effectFlag }) => flagged && !effectFlag) : [];
      if (flags.length < FLAGS_JUDGED) return [];
      return [count(1), flags.every(({ countsAsMine }) => countsAsMine) ? oil(4) : idle("A flag is wrong")];
    },
  },
];
