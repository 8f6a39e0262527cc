import { createStore, type Store } from "#client/store.ts";
import { clamp } from "#kernel/numbers.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A moment on the covered board before the first move, which the game's own clock does not count. */
export const LEAD_IN_MS = 500;

/** Of a long wait between two moves, this much is played at each end. */
const ENDS_OF_A_WAIT_MS = 1500;

export interface Playhead {
  /** On the game's clock, so it is below zero in the lead-in. */
  ms: number;
  /** How many moves have been made. Several can share a time, so it does not follow from that. */
  played: number;
  playing: boolean;
  speed: number;
}

/** Where a replay has got to. It is told how much time has passed, and never reads a clock. */
export class Playback {
  readonly head: Store<Playhead> = createStore({ ms: -LEAD_IN_MS, played: 0, playing: true, speed: 1 });
  readonly endMs: number;
  readonly #moveTimes: readonly number[];

  constructor(moveTimes: readonly number[]) {
    this.#moveTimes = moveTimes;
    this.endMs = moveTimes.at(-1) ?? 0;
  }

  advance(realMs: number): void {
    const { ms, played, playing, speed } = this.head.get();
    if (!playing) return;
    const wanted = ms + realMs * speed;
    const isStill = wanted - (this.#moveTimes[played - 1] ?? 0) > ENDS_OF_A_WAIT_MS;
    const soonBeforeNext = (this.#moveTimes[played] ?? 0) - ENDS_OF_A_WAIT_MS;
    this.#goTo(isStill ? Math.max(wanted, soonBeforeNext) : wanted, true);
  }

  /** Pauses there. */
  seek(ms: number): void {
    this.#goTo(ms, false);
  }

  /** Goes on or back by whole moves, and pauses. */
  step(by: number): void {
    this.stopAt(clamp(this.head.get().played + by, 0, this.#moveTimes.length));
  }

  /** Pauses after so many moves. The time may be as late as that of the next move. */
  stopAt(played: number, ms = this.#moveTimes[played - 1] ?? -LEAD_IN_MS): void {
    this.#change({ played, ms, playing: false });
  }

  /** How far along the replay a time is, from 0 to 1. */
  shareAt(ms: number): number {
    return (LEAD_IN_MS + ms) / (LEAD_IN_MS + this.endMs);
  }

  /** Plays or pauses. At the end it starts again. */
  toggle(): void {
    const { played, playing } = this.head.get();
    if (!playing && played === this.#moveTimes.length) this.#goTo(-LEAD_IN_MS, true);
    else this.#change({ playing: !playing });
  }

  setSpeed(speed: number): void {
    this.#change({ speed });
  }

  #goTo(wanted: number, playing: boolean): void {
    const ms = clamp(wanted, -LEAD_IN_MS, this.endMs);
    const played = this.#moveTimes.findLastIndex((at) => at <= ms) + 1;
    this.#change({ ms, played, playing: playing && ms < this.endMs });
  }

  #change(change: Partial<Playhead>): void {
    this.head.set({ ...this.head.get(), ...change });
  }
}
