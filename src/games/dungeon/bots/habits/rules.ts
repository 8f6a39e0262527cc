import type { ActionRef, Condition, Rule } from "../../rules/state/tactics.ts";
import type { Seat } from "../Seat.ts";

export function ruleFor(
  kind: Exclude<ActionRef["kind"], "attack">,
  id: string,
  ...conditions: Condition[]
): Rule {
  return { action: { kind, id }, conditions, target: "highestHp" };
}

/** Leaves out the rules for skills and items that the hero lacks, so that they take up no room. */
export function usable({ view: { hero } }: Seat, rules: readonly Rule[]): Rule[] {
  return rules.filter(({ action }) => {
    if (action.kind === "item") return hero.bag.includes(action.id);
    return action.kind !== "skill" || action.id in hero.skills;
  });
}

export function idsOf(rules: readonly Rule[], kind: "spell" | "skill"): string[] {
  return [...new Set(rules.flatMap(({ action }) => (action.kind === kind ? [action.id] : [])))];
}

/** Carries what the rules call for, and sets them. The hero must be at a rest or a forge. */
export function adopt(seat: Seat, tactics: Rule[]): void {
  const loadout = { active: idsOf(tactics, "spell"), reserve: [], skills: idsOf(tactics, "skill") };
  if (JSON.stringify(loadout) !== JSON.stringify(seat.view.hero.loadout))
    seat.send({ type: "setLoadout", loadout });
  if (JSON.stringify(tactics) !== JSON.stringify(seat.view.hero.tactics))
    seat.send({ type: "setTactics", tactics });
}
