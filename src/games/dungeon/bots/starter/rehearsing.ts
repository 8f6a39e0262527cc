import { watch } from "../habits/fighting.ts";
import { adopt } from "../habits/rules.ts";
import { visit } from "../habits/walking.ts";
import type { Seat } from "../Seat.ts";
import { ALL_IN, PLAINEST, type Stratagem, tacticsOf, variantsOf } from "./stratagems.ts";

/** What has been tried against one enemy at the dummy, where a bout costs nothing. */
export class Rehearsal {
  readonly #seat: Seat;
  readonly #enemy: string;
  /** By the tactics' JSON: the share of the enemy's HP that they left. */
  readonly #results = new Map<string, { stratagem: Stratagem; left: number }>();
  readonly #used = new Set<string>();

  constructor(seat: Seat, enemy: string) {
    this.#seat = seat;
    this.#enemy = enemy;
  }

  /** Improves on the best so far one part at a time, and answers with the best that has not yet lost for real. */
  next(): Stratagem {
    for (const stratagem of [PLAINEST, ...ALL_IN]) this.#spar(stratagem);
    for (const part of [...PLAINEST.keys()].reverse()) {
      for (const stratagem of variantsOf(this.#ranked()[0]?.stratagem ?? PLAINEST, part))
        this.#spar(stratagem);
    }
    const ranked = this.#ranked();
    const choice = ranked.find(({ key, left }) => left === 0 || !this.#used.has(key)) ?? ranked[0];
    if (choice) this.#used.add(choice.key);
    return choice?.stratagem ?? PLAINEST;
  }

  #ranked(): { key: string; stratagem: Stratagem; left: number }[] {
    return [...this.#results].map(([key, result]) => ({ key, ...result })).sort((a, b) => a.left - b.left);
  }

  #spar(stratagem: Stratagem): void {
    const seat = this.#seat;
    const tactics = tacticsOf(seat, stratagem);
    const key = JSON.stringify(tactics);
    if (this.#results.has(key) || this.#ranked()[0]?.left === 0 || !visit(seat, "rest")) return;
    adopt(seat, tactics);
    if (visit(seat, "dummy") && seat.send({ type: "spar", enemy: this.#enemy }))
      this.#results.set(key, { stratagem, left: watch(seat) });
  }
}
