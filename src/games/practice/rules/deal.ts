import { seedRandom } from "../../../kernel/random.ts";
import type { BoardSpec } from "../../../minefield/boardSpec.ts";
import { scatterMines } from "../../../minefield/generator/scatter.ts";
import { generatorOf } from "../../../minefield/generator/versions.ts";

/** A kind of board. Each has its own bests and history. */
export interface Mode {
  spec: BoardSpec;
  noGuess: boolean;
}

/** With a first cell, this is all that decides a board. */
export interface Deal extends Mode {
  generator: number;
  seed: string;
}

/** Null when no board without guesses is found. Shared links rest on this, so what it deals can never change. */
export function dealMines({ spec, noGuess, generator, seed }: Deal, firstCell: number): Uint8Array | null {
  if (noGuess) return generatorOf(generator)?.(spec, seed, firstCell) ?? null;
  return scatterMines(spec, firstCell, seedRandom(`${seed}@${firstCell}`));
}
