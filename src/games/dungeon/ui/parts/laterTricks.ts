import type { Enemy, Stance } from "../../rules/content/enemies.ts";
import { FEATURES, type Feature } from "../../rules/content/vocabulary.ts";
import type { FoeView } from "../../rules/view/battleView.ts";

interface LaterTricks extends Pick<FoeView, "features" | "immune"> {
  /** The percent of HP at which the phase begins. */
  below: number;
}

function strengthOf(trick: Stance[Feature]): number {
  if (typeof trick !== "object") return Number(trick);
  return "gain" in trick ? trick.gain : "amount" in trick ? trick.amount : trick.percent;
}

/** What each of a boss's phases brings that none before it had, as far as the journal's `facts` about it go. */
export function laterTricksOf(enemy: Enemy, facts: readonly string[]): LaterTricks[] {
  return enemy.phases.flatMap((phase, index) => {
    const before: Stance[] = [enemy, ...enemy.phases.slice(0, index)];
    const features = FEATURES.filter(
      (feature) => phase[feature] && facts.includes(feature) && !before.some((stance) => stance[feature]),
    );
    const immune = (phase.immune ?? []).filter(
      (id) => facts.includes(`immune:${id}`) && !before.some((stance) => stance.immune?.includes(id)),
    );
    if (features.length + immune.length === 0) return [];
    const strengths = features.map((feature) => [feature, strengthOf(phase[feature])]);
    return { below: phase.below, features: Object.fromEntries(strengths), immune };
  });
}
