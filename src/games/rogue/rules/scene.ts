import type { Grid } from "#minefield/grid.ts";
import type { Hooks, Scene, Spot } from "./content.ts";
import type { Cause } from "./events.ts";
import { gridOfSide } from "./geometry.ts";
import type { Luck } from "./luck.ts";
import type { Rulebook } from "./Rulebook.ts";
import { cellOf, type State } from "./state.ts";

/** A record that is listening, and who it acts as. */
export interface Listener extends Cause {
  hooks: Hooks;
}

export function counterKey({ source, cell }: Cause): string {
  return cell === null ? source : String(cell);
}

export function spotAt(book: Rulebook, state: State, index: number): Spot {
  const cell = cellOf(state, index);
  const { kind, countsAsMine = false, touchesExit = false, tells = [] } = book.tile(cell.tile);
  // Several times faster than a spread with more fields after it, and hooks ask for whole boards of these.
  return Object.assign({ index, kind, countsAsMine, touchesExit, tells }, cell);
}

/** A class, because an object with getters of its own is slow to make, and every hook is handed one. */
class LiveScene implements Scene {
  readonly #book: Rulebook;
  readonly #state: State;
  readonly #cause: Cause;

  constructor(book: Rulebook, state: State, cause: Cause) {
    this.#book = book;
    this.#state = state;
    this.#cause = cause;
  }

  get gold(): number {
    return this.#state.gold;
  }

  get lives(): number {
    return this.#state.lives;
  }

  get mostLives(): number {
    return this.#book.ruleset.expedition?.mostLives ?? Number.POSITIVE_INFINITY;
  }

  get oil(): number {
    return this.#state.oil;
  }

  get counter(): number {
    return this.#state.counters[counterKey(this.#cause)] ?? 0;
  }

  get grid(): Grid {
    return gridOfSide(this.#state.size);
  }

  get luck(): Luck {
    return this.#book.luck(this.#state.random);
  }

  readonly spot = (index: number): Spot => spotAt(this.#book, this.#state, index);

  readonly spots = (wanted: (spot: Spot) => boolean): Spot[] =>
    this.#state.cells.map((_, index) => this.spot(index)).filter(wanted);

  readonly hasRelic = (id: string): boolean => this.#state.relics.includes(id);

  readonly relicsOfFamily = (family: string): number => this.#book.relicsOfFamily(this.#state, family);

  readonly isLasting = (tile: string): boolean =>
    this.#state.lasting.some((cell) => cellOf(this.#state, cell).tile === tile);
}

export function sceneFor(book: Rulebook, state: State, cause: Cause): Scene {
  return new LiveScene(book, state, cause);
}

/** Those who hear everything: lasting effects, oldest first, and then powers. */
export function standingListeners(book: Rulebook, state: State): Listener[] {
  const lasting = state.lasting.map((cell) => {
    const tile = book.tile(cellOf(state, cell).tile);
    return { source: tile.id, cell, hooks: tile.lasting ?? {} };
  });
  return [...lasting, ...book.powers(state).map((power) => ({ source: power.id, cell: null, hooks: power }))];
}

export function coveredListeners(book: Rulebook, state: State, hook: keyof Hooks): Listener[] {
  const listeners: Listener[] = [];
  state.cells.forEach(({ tile, open }, cell) => {
    const hooks: Hooks = book.tile(tile);
    if (!open && hooks[hook]) listeners.push({ source: tile, cell, hooks });
  });
  return listeners;
}
