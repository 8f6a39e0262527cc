import * as z from "zod/mini";
import { count } from "../../../../kernel/count.ts";
import { countOf } from "../../../../kernel/countOf.ts";
import type { State } from "../../rules/state.ts";

/** By ruleset. `deepest` is a level that was reached, cleared or not. */
export const recordsSchema = z.record(z.string(), z.object({ runs: count, wins: count, deepest: count }));
export type Records = z.infer<typeof recordsSchema>;

/** A custom size makes another game, so such a run does not count. */
export function withRun(
  records: Records,
  { setup, phase, level }: Pick<State, "setup" | "phase" | "level">,
): Records {
  if (setup.size !== undefined) return records;
  const { runs = 0, wins = 0, deepest = 0 } = records[setup.ruleset] ?? {};
  return {
    ...records,
    [setup.ruleset]: {
      runs: runs + 1,
      wins: wins + Number(phase === "won"),
      deepest: Math.max(deepest, level),
    },
  };
}

export function recordText({ runs, wins, deepest }: Records[string]): string {
  return `${wins > 0 ? countOf(wins, "win") : `Best: level ${deepest},`} in ${countOf(runs, "run")}`;
}
