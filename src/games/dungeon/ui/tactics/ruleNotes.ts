import { useEffect, useEffectEvent } from "react";
import { toast } from "#client/design/toasts.ts";
import { countOf, isolated, listOf } from "#kernel/words.ts";
import { LIMITS } from "../../rules/content/limits.ts";
import type { GameEvent, RuleNote } from "../../rules/state/events.ts";
import type { View } from "../../rules/view/view.ts";
import { whenOf } from "./conditionKinds.ts";

function describeNote({ did, name, rules }: RuleNote, { hero }: View): string {
  const action = isolated(name);
  const numbered = `rule${rules.length > 1 ? "s" : ""} ${listOf(rules.map(String))}`;
  const counted = rules.length > 1 ? countOf(rules.length, "rule") : "rule";
  switch (did) {
    case "added":
      return `${action} was given ${numbered}: ${whenOf(hero.tactics[(rules[0] ?? 0) - 1]?.conditions ?? [])}.`;
    case "restored":
      return `${action} has its ${counted} back, as ${numbered}.`;
    case "inherited":
      return `It takes over ${numbered}.`;
    case "merged":
      return "Rules that had become the same are now one.";
    case "shelved":
      return `${action} is put away with its ${counted}, which will come back with it.`;
    case "dropped":
      return `${action} is forgotten, with its ${counted}.`;
    case "unruled":
      return `${action} has no rule, so it will not be used until you give it one.`;
    case "full":
      return `Your tactics are full at ${LIMITS.rules} rules, so one for ${action} was left out.`;
  }
}

/** What the game has just done to the player's rules. */
export function describeRuleNotes(events: readonly GameEvent[], view: View): string {
  return events.flatMap((event) => (event.type === "rules" ? describeNote(event, view) : [])).join(" ");
}

/** Tells of it on whichever screen it happens. The forge says it in its own words. */
export function useRuleNotes(events: readonly GameEvent[], view: View): void {
  const tell = useEffectEvent((happened: readonly GameEvent[]) => {
    const words = describeRuleNotes(happened, view);
    if (words && !happened.some(({ type }) => type === "forged")) toast(words);
  });
  useEffect(() => tell(events), [events]);
}
