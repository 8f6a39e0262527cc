import { clamp } from "#kernel/numbers.ts";
import type { Ruleset } from "../rules/content.ts";
import type { Setup, State } from "../rules/state.ts";
import { LEARNERS_KIT, type PastRun, type Progress } from "./progress.ts";

/** What unlocks each kit. One that is not listed is open from the start. */
const KIT_GOALS: Readonly<Record<string, { best: keyof Progress["bests"]; least: number; text: string }>> = {
  prospector: { best: "level", least: 3, text: "Reach level 3" },
  sapper: { best: "level", least: 5, text: "Reach level 5" },
  surveyor: { best: "depth", least: 1, text: "Win as a Miner" },
  chancer: { best: "depth", least: 3, text: "Win at depth 3" },
};

/** What is still to be done for a kit, or undefined once it is unlocked. */
export function goalOf({ bests }: Progress, kit: string): string | undefined {
  const goal = KIT_GOALS[kit];
  return goal && bests[goal.best] < goal.least ? goal.text : undefined;
}

/** Whether the latest run is the first in the history to meet the goal for the kit. */
export function hasJustUnlocked({ history: [latest, ...earlier] }: Progress, kit: string): boolean {
  const goal = KIT_GOALS[kit];
  const meets = ({ setup, rulesVersion, level, won }: PastRun): boolean => {
    const depth = won && setup.kit !== LEARNERS_KIT ? (setup.depth ?? 1) : 0;
    const counts = setup.ruleset === "descent" && rulesVersion > 1 && setup.size === undefined;
    return goal !== undefined && counts && { level, depth }[goal.best] >= goal.least;
  };
  return latest !== undefined && meets(latest) && !earlier.some(meets);
}

/** Winning at one depth opens the next. */
export function deepestOpen({ bests }: Progress, { depths = [] }: Ruleset): number {
  return clamp(bests.depth + 1, 1, depths.length);
}

/** How the run after this one starts: the same way, but after a win a depth further down, or with the usual kit. */
export function setupAfter(
  { setup, phase }: Pick<State, "setup" | "phase">,
  progress: Progress,
  ruleset: Ruleset,
): Setup {
  if (phase === "won" && setup.kit === LEARNERS_KIT) return { ...setup, kit: undefined };
  const next = (setup.depth ?? 1) + 1;
  return phase === "won" && next <= deepestOpen(progress, ruleset) ? { ...setup, depth: next } : setup;
}
