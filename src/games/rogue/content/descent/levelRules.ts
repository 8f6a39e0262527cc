import { countOf } from "#kernel/words.ts";
import { sidesOf } from "#minefield/grid.ts";
import { isPlain, isTreasure, type Power } from "../../rules/content.ts";
import { act, count, gold, oil, reveal, surcharge } from "../../rules/effects.ts";
import { TOLL } from "../../rules/events.ts";

export const SEEP: Power = {
  id: "seep",
  name: "Seepage",
  icon: "oil-drum",
  text: "Digging a cell that no mine touches gives 3 oil.",
  onDig: (_scene, { kind }) => (kind === "safe" ? [oil(3)] : []),
};

export const BRITTLE: Power = {
  id: "brittle",
  name: "Brittle Ice",
  icon: "ice",
  text: "Ore that you dig cracks open the plain cells that share a side with it.",
  onDig: ({ grid, spot }, { kind, index }) =>
    kind === "ore"
      ? sidesOf(grid, index)
          .filter((side) => isPlain(spot(side).kind))
          .map(reveal)
      : [],
};

export const OFFERING: Power = {
  id: "offering",
  name: "Offering",
  icon: "wine-glass",
  text: "+20 gold for each life that you lose here, unless the toll takes it.",
  onLifeLost: (_scene, { source }) => (source === TOLL ? [] : [gold(20)]),
};

export const FIREDAMP: Power = {
  id: "firedamp",
  name: "Firedamp",
  icon: "fire",
  text: "A mine that you dig also burns 5 oil.",
  onDig: (_scene, { kind }) => (kind === "mine" ? [oil(-5)] : []),
};

export const CRYSTAL: Power = {
  id: "crystal",
  name: "Crystal",
  icon: "crystal-ball",
  text: "Treasure is scarce, and lies only on a 3 or more.",
};

const CHIME = 5;

export const CLOCKMAKER: Power = {
  id: "clockmaker",
  name: "The Clockmaker",
  icon: "mantelpiece-clock",
  text: `While a Stopwatch is covered, every ${CHIME}th dig burns 1 more oil.`,
  // The counter is below 0 once the clocks have stopped.
  status: ({ counter }) =>
    counter < 0
      ? { text: "The clocks have stopped" }
      : { text: "The chime burns 1 oil", counter: `in ${countOf(CHIME - counter, "dig")}` },
  onTileRevealed: ({ spots }, { touchesExit }) =>
    touchesExit && spots((spot) => spot.touchesExit && !spot.open).length === 0 ? [count(-1)] : [],
  *onDig(scene) {
    if (scene.counter < 0) return;
    yield count((scene.counter + 1) % CHIME);
    if (scene.counter === 0) yield oil(-1);
  },
};

export const TOLL_A_DIG = 3;

export const TOLLKEEPER: Power = {
  id: "tollkeeper",
  name: "The Tollkeeper",
  icon: "construction",
  text: `Every dig raises the toll by ${TOLL_A_DIG}.`,
  onDig: () => [surcharge(TOLL_A_DIG)],
};

export const MOTH: Power = {
  id: "moth",
  name: "The Moth",
  icon: "butterfly",
  text: "It has drunk most of your oil. Each treasure that you dig gives 1 back.",
  onDig: (_scene, { kind }) => (isTreasure(kind) ? [oil(1)] : []),
};

/** Without this limit a rich player could pay the last toll, and win, without playing the last level. */
export const SAVINGS_KEPT = 60;

/** So that he is a match for a strong build, and still within reach of a weak one. */
export const TOLL_A_RELIC = 25;

const FORGER = {
  name: "The Forger",
  icon: "performing-arts",
  onLevelStart: (scene) => (scene.gold > SAVINGS_KEPT ? [gold(SAVINGS_KEPT - scene.gold)] : []),
  // Or a good build would pay him by clicking its marks, and never read a number.
  intercept: (scene, effect, { source }) =>
    effect.type === "mark" && effect.mark === "loot" && scene.hasRelic(source)
      ? [act("Rubs out a relic's marks")]
      : null,
} satisfies Partial<Power>;
const THEFT = `He takes your Flare, your relics' marks and all but ${SAVINGS_KEPT} gold. Each relic raises his toll`;

export const FORGED_MINES: Power = {
  ...FORGER,
  id: "forged-mines",
  text: `${THEFT}. Gilded mines glint, but numbers are true.`,
};

export const FORGED_ORE: Power = {
  ...FORGER,
  id: "forged-ore",
  text: `${THEFT}, and each Fool's Gold dug adds 5.`,
  onDig: (_scene, { tile }) => (tile === "fools-gold" ? [surcharge(5)] : []),
};
