import { type Refusal, refuse } from "../../../kernel/refusal.ts";
import type { Rulebook } from "./Rulebook.ts";
import type { Setup, State } from "./state.ts";

export const CUSTOM_SIZE = { min: 8, max: 40 };
export const MAX_SEED_LENGTH = 200;

export function checkSetup(book: Rulebook, { ruleset, size }: Setup, seed: string): Refusal | undefined {
  if (!book.rulesets.has(ruleset)) {
    const known = [...book.rulesets.keys()].join(" and ");
    return refuse("bad_setup", `There is no ruleset called "${ruleset.slice(0, 40)}". There are ${known}.`);
  }
  if (size !== undefined && !(Number.isInteger(size) && size >= CUSTOM_SIZE.min && size <= CUSTOM_SIZE.max)) {
    return refuse(
      "bad_setup",
      `The size must be a whole number from ${CUSTOM_SIZE.min} to ${CUSTOM_SIZE.max}.`,
    );
  }
  if (seed.length > MAX_SEED_LENGTH)
    return refuse("bad_setup", `A seed is at most ${MAX_SEED_LENGTH} characters.`);
}

/** Whether a state of the right shape, as from a save, is also one that these rules can play on from. */
export function checkState(book: Rulebook, state: State): Refusal | undefined {
  const badSetup = checkSetup(book, state.setup, state.seed);
  if (badSetup) return badSetup;
  const broken = (fault: string): Refusal => refuse("bad_state", `The run ${fault}.`);

  const unknown =
    [...state.cells.map(({ tile }) => tile), ...state.bag].find((id) => !book.tiles.has(id)) ??
    state.relics.find((id) => !book.relics.has(id)) ??
    state.offers.find(({ item }) => !book.tiles.has(item) && !book.relics.has(item))?.item;
  if (unknown !== undefined)
    return broken(`holds "${unknown.slice(0, 40)}", which this version does not know`);

  const lastLevel = book.levels(state.setup).length - (state.phase === "shop" ? 1 : 0);
  if (state.level > lastLevel) return broken(`is at level ${state.level}, past the end`);
  if (state.cells.length !== state.size * state.size) return broken("has a board of the wrong size");
  if (state.lasting.some((cell) => cell >= state.cells.length))
    return broken("has an effect that is off the board");
  const wayOut = state.cells.some(({ tile, open }) => tile === "exit" && !open);
  if (state.phase === "level" && !wayOut) return broken("has no exit left to find");
}
