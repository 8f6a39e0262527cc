import { bestGuess, fiftyFiftyWith } from "../advice/guess.ts";
import { adviceFor, verdictOn } from "../coach/advice.ts";
import { reasonTaughtBy } from "../coach/lossLesson.ts";
import { type PatternId, patternOf } from "../coach/patterns.ts";
import { cutAfter, type Recording } from "../coach/recording.ts";
import type { Knowledge } from "./Knowledge.ts";
import type { ForcedGuess, Miss } from "./moments.ts";

/** A click that opened cells, or hit a mine. */
export interface Opening {
  played: number;
  ms: number;
  /** One cell for a reveal, and perhaps several for a chord. */
  targets: readonly number[];
  hitCell: number | null;
}

/** For the proofs that name a game's missed patterns. Each also pays for reading the board, by the cell. */
const STEPS_FOR_PATTERNS = 10_000_000;
const STEPS_PER_CELL = 20;
/** A piece of advice has a limit of steps, so this bounds what a whole game spends on it. */
const MOST_COMPARISONS = 20;

/** Judges each opening of a game, by what was known just before it. */
export class Judge {
  readonly #recording: Recording;
  readonly #known: Knowledge;
  readonly #proofs = { stepsLeft: STEPS_FOR_PATTERNS };
  #comparisonsLeft = MOST_COMPARISONS;
  #isFirst = true;

  constructor(recording: Recording, known: Knowledge) {
    this.#recording = recording;
    this.#known = known;
  }

  judge({ played, ms, targets, hitCell }: Opening): Miss | ForcedGuess | "free" | "provable" | "unjudged" {
    const known = this.#known;
    const { spec, markedStart } = this.#recording;
    const kind = hitCell === null ? "lucky" : "mistake";
    if (this.#isFirst) {
      this.#isFirst = false;
      const cell = targets[0] as number;
      if (markedStart !== undefined && markedStart !== cell) {
        return { kind, played, ms, cell, chance: spec.mineCount / (known.seen.length - 1), missed: null };
      }
      if (hitCell === null) return "free";
    }

    if (targets.every((cell) => known.isPlainlySafe(cell))) return "provable";
    if (hitCell !== null && known.seen[hitCell] === "mine") {
      return { kind, played, ms, cell: hitCell, chance: 1, missed: null };
    }
    const chances = known.solve();
    if (!chances) return "unjudged";
    const chanceAt = (cell: number): number => chances[cell] as number;
    const risked = hitCell === null ? targets.filter((cell) => chanceAt(cell) > 0) : [hitCell];
    const [cell] = risked.sort((a, b) => chanceAt(b) - chanceAt(a));
    if (cell === undefined) return "provable";

    const gamble = { played, ms, cell, chance: chanceAt(cell) };
    const forced = { ...gamble, kind: "forced", isHit: hitCell !== null } as const;
    const fiftyFifty = fiftyFiftyWith(known, chances, cell);
    if (risked.every((each) => fiftyFifty?.includes(each))) return { ...forced, isSound: true };
    const hadSafeCell = known.seen.some((shown, at) => shown === "unknown" && chances[at] === 0);
    if (hadSafeCell || gamble.chance === 1) return { ...gamble, kind, missed: this.#missed(kind, gamble) };
    const isSound = this.#comparisonsLeft-- > 0 ? bestGuess(known, chances, cell)?.cell === cell : null;
    return { ...forced, isSound };
  }

  /** The pattern of the proof that the coach shows for this move. */
  #missed(kind: Miss["kind"], { played, cell }: Pick<Miss, "played" | "cell">): PatternId | null {
    // The mistake that ends a game is its chief lesson, however many misses came before.
    const endsGame = kind === "mistake" && this.#recording.moves[played + 1]?.kind !== "revive";
    if (this.#proofs.stepsLeft <= 0 && !endsGame) return null;
    this.#proofs.stepsLeft -= STEPS_PER_CELL * this.#known.seen.length;
    if (kind === "lucky") {
      const advice = adviceFor(this.#known, cell, this.#proofs);
      return advice.kind === "safe" && advice.reason ? patternOf(advice.reason).id : null;
    }
    const verdict = verdictOn(cutAfter(this.#recording, played + 1), this.#proofs);
    const reason = verdict && reasonTaughtBy(verdict);
    return reason && patternOf(reason).id;
  }
}
