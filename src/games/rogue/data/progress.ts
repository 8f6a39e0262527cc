import * as z from "zod/mini";
import type { SaveKind } from "#client/saves/saveKind.ts";
import { count } from "#kernel/count.ts";
import { unique } from "#kernel/lists.ts";
import { setupSchema } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

const RUNS_KEPT = 100;
/** It makes a run easier, so a first one starts with it, and its wins open no depth. */
export const LEARNERS_KIT = "apprentice";

const pastRunSchema = z.object({
  /** In milliseconds since 1970. With the seed, it tells runs apart. */
  endedAt: z.int(),
  rulesVersion: z.int(),
  setup: setupSchema,
  seed: z.string(),
  daily: z.boolean(),
  won: z.boolean(),
  level: count,
  goldGained: count,
  /** Null in a run that was given up. */
  lastBlow: z.nullable(z.string()),
  relics: z.array(z.string()),
});
export type PastRun = z.infer<typeof pastRunSchema>;

/** What outlasts a run. It is all sets and bests, so two devices' copies merge without loss. */
const progressSchema = z.object({
  /** The ids of the Descent's items and levels that have been seen, sorted. */
  met: z.array(z.string()),
  /** In the Descent: the deepest level reached, and the hardest depth won. */
  bests: z.object({ level: count, depth: count }),
  /** The latest first. */
  history: z.array(pastRunSchema),
});
export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = { met: [], bests: { level: 0, depth: 0 }, history: [] };

export const PROGRESS = {
  name: "rogue-progress",
  format: { name: "roguelike progress", schema: progressSchema, migrations: [] },
  merge: mergeProgress,
} satisfies SaveKind<Progress>;

export function mergeProgress(a: Progress, b: Progress): Progress {
  const runs = new Map([...a.history, ...b.history].map((run) => [`${run.endedAt} ${run.seed}`, run]));
  const best = (name: keyof Progress["bests"]): number => Math.max(a.bests[name], b.bests[name]);
  return {
    met: unique([...a.met, ...b.met]).sort(),
    bests: { level: best("level"), depth: best("depth") },
    history: [...runs.values()]
      .sort((one, other) => other.endedAt - one.endedAt || (one.seed < other.seed ? -1 : 1))
      .slice(0, RUNS_KEPT),
  };
}

/** Adds what a moment of a Descent shows. Where that is nothing new, it answers the very same object. */
export function withSight(progress: Progress, view: View): Progress {
  const { expedition, setup, plan, shop, level, phase } = view;
  if (!expedition) return progress;
  const met = [
    ...view.tiles.map(({ tile }) => tile),
    ...view.relics,
    ...expedition.tools.map(({ id }) => id),
    ...(expedition.lampTool ? [expedition.lampTool.id] : []),
    ...expedition.families.flatMap(({ id, owned }) => (owned > 0 ? id : [])),
    ...(shop?.offers.map(({ item }) => item) ?? []),
    ...(shop?.doors.flatMap(({ prize }) => prize ?? []) ?? []),
    ...(plan.id ? [plan.id] : []),
  ];
  const depth = setup.depth ?? 1;
  // A link can start any depth, and a custom size can make any of them easy.
  const counts = setup.size === undefined;
  const beaten =
    phase === "won" && setup.kit !== LEARNERS_KIT && depth <= progress.bests.depth + 1 ? depth : 0;
  const bests = counts ? { level, depth: beaten } : NO_PROGRESS.bests;
  const merged = mergeProgress(progress, { met, bests, history: [] });
  const same =
    merged.met.length === progress.met.length &&
    JSON.stringify(merged.bests) === JSON.stringify(progress.bests);
  return same ? progress : merged;
}

export function withEnding(
  progress: Progress,
  view: View,
  run: Pick<PastRun, "endedAt" | "daily">,
): Progress {
  const { rulesVersion, setup, seed, phase, level, totals, lastBlow, relics } = view;
  const past = {
    ...run,
    rulesVersion,
    setup,
    seed,
    won: phase === "won",
    level,
    goldGained: totals.goldGained,
    lastBlow,
    relics,
  };
  return mergeProgress(withSight(progress, view), { ...NO_PROGRESS, history: [past] });
}
