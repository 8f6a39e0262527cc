import * as z from "zod/mini";
import type { SaveKind } from "#client/saves/saveKind.ts";
import { count } from "#kernel/count.ts";
import { unique } from "#kernel/lists.ts";
import { addToTally, mergeTallies, tallySchema, totalOf } from "#kernel/tally.ts";
import { countOf } from "#kernel/words.ts";
import type { State } from "../rules/state.ts";

const SEEDS_KEPT = 100;

/** By ruleset. `deepest` is a level that was reached, cleared or not. `seeds` are those of the latest runs. */
const recordsSchema = z.record(
  z.string(),
  z.object({ runs: tallySchema, wins: tallySchema, deepest: count, seeds: z.array(z.string()) }),
);
export type Records = z.infer<typeof recordsSchema>;

const NO_RUNS: Records[string] = { runs: {}, wins: {}, deepest: 0, seeds: [] };

/** Version 1 had plain counts. The first seed tells one browser's from another's, so that they add up. */
function withTallies(data: unknown): unknown {
  const old = data as Record<string, { runs: number; wins: number; seeds?: string[] }>;
  return Object.fromEntries(
    Object.entries(old).map(([ruleset, { runs, wins, seeds = [], ...rest }]) => {
      const writer = `v1 ${seeds[0]?.slice(0, 40) ?? ""}`;
      return [ruleset, { ...rest, runs: { [writer]: runs }, wins: { [writer]: wins }, seeds }];
    }),
  );
}

export const RECORDS = {
  name: "rogue-records",
  format: { name: "list of roguelike records", schema: recordsSchema, migrations: [withTallies] },
  merge: mergeRecords,
  released: { localValue: "rogue-records" },
} satisfies SaveKind<Records>;

/** The Descent of the first rules was another game under the same id, and keeps its own record. */
export function recordKeyOf({
  setup: { ruleset },
  rulesVersion,
}: Pick<State, "setup" | "rulesVersion">): string {
  return ruleset === "descent" && rulesVersion > 1 ? "descent-2" : ruleset;
}

export const RECORD_NAMES: Readonly<Record<string, string>> = {
  "descent-2": "Descent",
  classic: "Classic",
  descent: "The ten-level Descent",
};

/** A custom size makes another game, and a second run on a seed knows its mines, so neither counts. */
export function withRun(
  records: Records,
  run: Pick<State, "rulesVersion" | "setup" | "seed" | "phase" | "level">,
  writer: string,
): Records {
  const { setup, seed, phase, level } = run;
  const key = recordKeyOf(run);
  const { runs, wins, deepest, seeds } = records[key] ?? NO_RUNS;
  if (setup.size !== undefined || seeds.includes(seed)) return records;
  return {
    ...records,
    [key]: {
      runs: addToTally(runs, writer),
      wins: addToTally(wins, writer, Number(phase === "won")),
      deepest: Math.max(deepest, level),
      seeds: [...seeds, seed].slice(-SEEDS_KEPT),
    },
  };
}

function mergeRecords(a: Records, b: Records): Records {
  const merged = { ...a };
  for (const [ruleset, theirs] of Object.entries(b)) {
    const ours = a[ruleset] ?? NO_RUNS;
    merged[ruleset] = {
      runs: mergeTallies(ours.runs, theirs.runs),
      wins: mergeTallies(ours.wins, theirs.wins),
      deepest: Math.max(ours.deepest, theirs.deepest),
      seeds: unique([...theirs.seeds, ...ours.seeds]).slice(-SEEDS_KEPT),
    };
  }
  return merged;
}

export function recordText({ runs, wins, deepest }: Records[string]): string {
  const won = totalOf(wins);
  return `${won > 0 ? countOf(won, "win") : `Best: level ${deepest},`} in ${countOf(totalOf(runs), "run")}`;
}
