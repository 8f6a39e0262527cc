/** Milliseconds of play. It is told the time by a monotonic clock, and never reads one. */
export class Stopwatch {
  #banked: number;
  #runningSince: number | null = null;

  constructor(elapsedMs: number) {
    this.#banked = elapsedMs;
  }

  get running(): boolean {
    return this.#runningSince !== null;
  }

  read(now: number): number {
    return Math.round(this.#banked + (this.#runningSince === null ? 0 : now - this.#runningSince));
  }

  start(now: number): void {
    this.#runningSince ??= now;
  }

  stop(now: number): void {
    this.#banked = this.read(now);
    this.#runningSince = null;
  }
}
