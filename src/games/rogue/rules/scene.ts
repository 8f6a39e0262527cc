import type { Hooks, Scene, Spot } from "./content.ts";
import type { Cause } from "./events.ts";
import { gridOfSide } from "./layBoard.ts";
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
  const { kind, countsAsMine = false } = book.tile(cell.tile);
  return { ...cell, index, kind, countsAsMine };
}

export function sceneFor(book: Rulebook, state: State, cause: Cause): Scene {
  const spot = (index: number): Spot => spotAt(book, state, index);
  return {
    get gold() {
      return state.gold;
    },
    get lives() {
      return state.lives;
    },
    get counter() {
      return state.counters[counterKey(cause)] ?? 0;
    },
    get grid() {
      return gridOfSide(state.size);
    },
    luck: book.luck(state.random),
    spot,
    spots: (wanted) => state.cells.map((_, index) => spot(index)).filter(wanted),
    isLasting: (tile) => state.lasting.some((cell) => cellOf(state, cell).tile === tile),
  };
}

/** Those who hear everything: lasting effects, oldest first, and then relics. */
export function standingListeners(book: Rulebook, state: State): Listener[] {
  const lasting = state.lasting.map((cell) => {
    const tile = book.tile(cellOf(state, cell).tile);
    return { source: tile.id, cell, hooks: tile.lasting ?? {} };
  });
  return [
    ...lasting,
    ...book.ownedRelics(state).map((relic) => ({ source: relic.id, cell: null, hooks: relic })),
  ];
}

export function coveredListeners(book: Rulebook, state: State): Listener[] {
  return state.cells.flatMap(({ tile, open }, cell) =>
    open ? [] : [{ source: tile, cell, hooks: book.tile(tile) }],
  );
}
