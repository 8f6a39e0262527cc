import { commonest } from "#kernel/lists.ts";
import type { PatternId } from "../coach/patterns.ts";
import type { Phase } from "../game.ts";
import { hitsMine, type Review } from "./moments.ts";

export interface VerdictWords {
  title: string;
  detail: string;
  /** The pattern that was missed most often, and the latest of those that tie. */
  toWorkOn?: PatternId | undefined;
}

/** A review in a few words. It names nobody, since the game may be anyone's. */
export function verdictWords(review: Review, ending: Phase): VerdictWords {
  const { unjudged, missed } = review.summary;
  const sentences = [provableWords(review.summary), unjudged > 0 && `${unjudged} could not be judged.`];
  return {
    title: titleOf(review, ending),
    detail: sentences.filter(Boolean).join(" "),
    toWorkOn: commonest(missed.toReversed()),
  };
}

function provableWords({ provable, lucky, forced, mistakes, unjudged }: Review["summary"]): string {
  const all = provable + lucky + forced + mistakes + unjudged;
  if (provable === all) return "Every click was sure to be safe.";
  if (provable === 0 && unjudged === 0) return "No click after the first was sure to be safe.";
  return `${provable} of ${all} clicks ${provable === 1 ? "was" : "were"} sure to be safe.`;
}

function titleOf({ summary, moments }: Review, ending: Phase): string {
  const { clean, lucky, mistakes, unjudged } = summary;
  if (clean) return "A clean game";
  if (ending === "won") {
    if (mistakes > 0) return mistakes === 1 ? "Won after a mistake" : `Won after ${mistakes} mistakes`;
    if (lucky > 0) return lucky === 1 ? "Won with a lucky guess" : `Won with ${lucky} lucky guesses`;
    return unjudged > 0 ? "Won" : "Won with no needless guess";
  }
  if (ending !== "lost") return "Unfinished";
  // The fatal click may be one of those that were not judged.
  const fatal = unjudged > 0 ? undefined : moments.findLast(hitsMine);
  if (fatal?.kind === "forced") return fatal.isSound ? "Lost to bad luck" : "Lost to a forced guess";
  return fatal ? "Lost to a mistake" : "Lost";
}
