import { seedRandom } from "#kernel/random.ts";
import type { Level } from "./content.ts";
import { gold, lives, mark } from "./effects.ts";
import { BAIT, type GameEvent, LEVEL, REST } from "./events.ts";
import { layBoard } from "./layBoard.ts";
import { layCavern } from "./layCavern.ts";
import { passExit } from "./leaving.ts";
import { drawOffers } from "./shop.ts";
import { draftOf, type State } from "./state.ts";
import { Turn } from "./Turn.ts";

const BY_LEVEL = { source: LEVEL, cell: null };

/** Goes down to one of the next stage's levels. */
export function startLevel(turn: Turn, { id }: Level): void {
  const { book, state } = turn;
  const { expedition } = book.ruleset;
  state.level++;
  if (id) state.route = [...state.route, id];
  const { size, oil = 0 } = book.level(state);
  const { cells, start, baited } = expedition ? layCavern(book, state, expedition) : layBoard(book, state);
  const fresh = { surcharge: 0, used: [], counters: {}, offers: [], rerolls: 0, lastBlowCell: null };
  Object.assign<State, Partial<State>>(state, { ...fresh, phase: "level", size, cells, oil });
  state.random = seedRandom(`${state.setup.ruleset}/effects ${state.level}/${state.seed}`);
  turn.events.push({ type: "levelStarted", level: state.level });
  if (baited.length > 0)
    turn.apply(mark(baited, "bait", "Lies among the holes marked “!?”"), { source: BAIT, cell: null });

  // Before the free opening, which can pay gold, so that relics see the purse that the player came with.
  const opening = openingFrom(turn, start);
  turn.announce("onLevelStart");
  turn.events.push(...turn.events.splice(0).flatMap((event) => credited(event, opening)));
  turn.reveal(start, BY_LEVEL);
  turn.announce("onLevelOpened");
}

/** The cells that the free opening reaches with no help. */
function openingFrom({ book, state }: Turn, start: number): Set<number> {
  const dryRun = new Turn(book, { ...draftOf(state), relics: [] });
  dryRun.reveal(start, BY_LEVEL);
  return new Set(dryRun.events.flatMap((event) => (event.type === "opened" ? event.cells : [])));
}

/** A relic gets no credit for cells that the free opening was about to reveal. */
function credited(event: GameEvent, opening: ReadonlySet<number>): GameEvent[] {
  if (event.type !== "opened" || !event.cells.some((cell) => opening.has(cell))) return [event];
  const { source, cell, cells } = event;
  const own = cells.filter((each) => !opening.has(each));
  return [
    { type: "opened", ...BY_LEVEL, cells: cells.filter((each) => opening.has(each)) },
    own.length > 0
      ? { ...event, cells: own }
      : { type: "idled", source, cell, text: "Finds nothing beyond the free opening" },
  ];
}

/** Follows through on the exit or the death that a turn ran into, if it did. */
export function settleEnding(turn: Turn): void {
  const { book, state } = turn;
  if (turn.ending === null) return;
  const foundExit = turn.ending === "exit";
  turn.ending = null;
  if (foundExit) passExit(turn);

  if (state.lives > 0) {
    turn.events.push({ type: "levelCleared", level: state.level });
    turn.apply(gold(book.level(state).reward ?? 0), BY_LEVEL);
    turn.announce("onLevelEndResolved");
  }
  state.lasting = [];
  state.counters = {};

  if (state.lives > 0 && state.level < book.ruleset.stages.length) {
    const rested = (book.ruleset.expedition?.restedLives ?? 0) + book.modifier(state, "restedLives");
    if (state.lives < rested) turn.apply(lives(1), { source: REST, cell: null });
    state.phase = "shop";
    state.offers = drawOffers(book, state);
  } else {
    state.phase = state.lives > 0 ? "won" : "lost";
    turn.events.push({ type: state.phase, level: state.level });
  }
}
