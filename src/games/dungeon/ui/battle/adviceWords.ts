import { isolated } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import type { Advice, Findings, Prospect } from "../../rules/advice/advice.ts";
import type { Change } from "../../rules/advice/changes.ts";
import type { ActionRef } from "../../rules/state/tactics.ts";
import type { View } from "../../rules/view/view.ts";
import { actionIn } from "../tactics/actions.tsx";
import { PRIORITY_WORDS, whenOf } from "../tactics/conditionKinds.ts";

function describeChange(view: View, change: Change): string {
  const nameOf = (ref: ActionRef | undefined): string =>
    isolated((ref && actionIn(view, ref)?.source.name) ?? "");
  const rule =
    "rule" in change ? `rule ${change.rule} (${nameOf(view.hero.tactics[change.rule - 1]?.action)})` : "";
  switch (change.do) {
    case "drop":
      return `Without ${rule}`;
    case "move":
      return `With ${rule} moved to the ${change.to === 1 ? "top" : "bottom"}`;
    case "always":
      return `With no condition on ${rule}`;
    case "condition":
      return `With the condition “${whenOf([change.condition])}” on ${rule}`;
    case "target":
      return `With ${rule} aimed at the ${PRIORITY_WORDS[change.target].replace(/^the /, "")}`;
    case "add":
      return `With ${nameOf(change.added.action)} as a new rule ${change.at} (${whenOf(change.added.conditions)})`;
    case "swap": {
      const from = change.camp ? `, fetched at ${book.rooms.get(change.camp).name},` : " from your reserve";
      const out = change.out ? ` in place of ${nameOf({ kind: "spell", id: change.out })}` : " as well";
      return `With ${nameOf({ kind: "spell", id: change.spell })}${from}${out}`;
    }
    case "rest":
      return `Rested ${change.percent < 100 ? `to ${change.percent}%` : "in full"} at ${book.rooms.get(change.camp).name}`;
    case "equip":
      return `With ${book.items.get(change.item).name} equipped`;
  }
}

function describeProspect({ wins, narrow, foesLeft }: Prospect, unchanged: Prospect): string {
  if (wins) return narrow ? "you win, narrowly." : "you win.";
  return `your next try is still lost, but leaves them ${foesLeft}% of their HP. Unchanged, it leaves ${unchanged.foesLeft}%.`;
}

export function describeAdvice(
  view: View,
  advice: Advice,
  { unchanged }: Findings,
): { change: string; result: string } {
  return { change: describeChange(view, advice.change), result: describeProspect(advice, unchanged) };
}

/** What the replays come to as a whole, where the advice does not say it all. */
export function verdictOf({ unchanged, advice, tried }: Findings): string | undefined {
  if (unchanged.wins)
    return unchanged.narrow
      ? "As things stand, the next try is yours, though only by luck."
      : "As things stand now, you win the next try.";
  if (advice.some(({ wins }) => wins)) return undefined;
  if (tried === 0) return "Your rules leave nothing to change. This needs something new.";
  return "No one change to your rules wins this. It needs something new, or more than one change.";
}
