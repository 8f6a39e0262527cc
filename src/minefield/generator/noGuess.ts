import { pickOne, type Random, randomBelow, seedRandom } from "../../kernel/random.ts";
import type { BoardSpec } from "../boardSpec.ts";
import { gridOf } from "../grid.ts";
import { Deducer } from "./deducer.ts";
import { scatterMines, startingCells } from "./scatter.ts";

const BASE_STEPS = 1_000_000;
const STEPS_PER_CELL = 400;
/** A layout that keeps needing repairs is dropped, before they pile its mines into unnatural shapes. */
const PASSES_PER_LAYOUT = 40;

interface Search {
  spec: BoardSpec;
  firstCell: number;
  random: Random;
  stepsLeft: number;
}

/**
 * Mines that can be cleared from the first click without a guess, or null if the step budget finds none.
 * A plain layout is played by deduction, and a mine is moved wherever that gets stuck. Only a layout that
 * plays through with no repair is returned.
 */
export function layNoGuess(spec: BoardSpec, seed: string, firstCell: number): Uint8Array | null {
  const search: Search = {
    spec,
    firstCell,
    random: seedRandom(`${seed}@${firstCell}`),
    stepsLeft: BASE_STEPS + STEPS_PER_CELL * spec.width * spec.height,
  };
  while (search.stepsLeft > 0) {
    const mines = scatterMines(spec, firstCell, search.random);
    for (let pass = 0; pass < PASSES_PER_LAYOUT && search.stepsLeft > 0; pass++) {
      const deducer = new Deducer(gridOf(spec), mines, firstCell);
      if (deducer.solve()) return mines;
      const repaired = repair(search, deducer, mines);
      search.stepsLeft -= deducer.steps;
      if (!repaired) break;
    }
  }
  return null;
}

/** Moves mines out of the way until the deducer finishes. False when there is nothing left to move. */
function repair(search: Search, deducer: Deducer, mines: Uint8Array): boolean {
  do {
    const { frontier, beyond } = deducer.undecidedCells();
    // With no frontier, proved mines wall the rest off, and one of the mines behind them has to go.
    const blocking = pickOne(
      search.random,
      (frontier.length > 0 ? frontier : beyond).filter((cell) => mines[cell]),
    );
    if (blocking === undefined) return false;
    const hidden = pickOne(search.random, frontier.length > 0 ? beyond.filter((cell) => !mines[cell]) : []);
    if (hidden === undefined) return moveAnywhere(search, mines, blocking);
    deducer.moveMine(blocking, hidden);
  } while (!deducer.solve() && deducer.steps < search.stepsLeft);
  return true;
}

function moveAnywhere({ spec, firstCell, random }: Search, mines: Uint8Array, mine: number): boolean {
  const clear = startingCells(spec, firstCell);
  if (mines.length - clear.length === spec.mineCount) return false;
  let target: number;
  do target = randomBelow(random, mines.length);
  while (mines[target] || clear.includes(target));
  mines[mine] = 0;
  mines[target] = 1;
  return true;
}
