import type { BoardSpec } from "../boardSpec.ts";
import { layNoGuess } from "./noGuess.ts";

type Generator = (spec: BoardSpec, seed: string, firstCell: number) => Uint8Array | null;

/** Saved logs only make sense on the boards that their version made, so a better generator is a new entry. */
const GENERATORS: Readonly<Record<number, Generator>> = { 1: layNoGuess };

export const LATEST_GENERATOR = 1;

export function generatorOf(version: number): Generator | undefined {
  return GENERATORS[version];
}
