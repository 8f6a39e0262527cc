import plus from "icon:lucide/plus";
import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { toast } from "#client/design/toasts.ts";
import { isolated } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { LIMITS } from "../../rules/content/limits.ts";
import type { Action } from "../../rules/hero/actions.ts";
import { defaultRule, withRuleAbove, withRuleBelow } from "../../rules/hero/defaultRule.ts";
import { atHand } from "../../rules/hero/loadout.ts";
import { keyOf, type Rule } from "../../rules/state/tactics.ts";
import type { View } from "../../rules/view/view.ts";
import { ActionName } from "../parts/ActionName.tsx";
import { type Play, usePlay } from "../play/usePlay.ts";
import { actionIn } from "./actions.tsx";
import { whenOf } from "./conditionKinds.ts";
import styles from "./Tactics.module.css";

function shelvedFor(view: View, { source }: Action): Rule | undefined {
  return view.hero.shelved?.find(({ rule }) => keyOf(rule.action) === source.key)?.rule;
}

/** Adds the rule that was set aside for an action, or else a sensible one, and says where it went. */
export function addRuleFor(play: Play, action: Action): void {
  const rule = shelvedFor(play.view, action) ?? defaultRule(book, action);
  // A rule that always fires would silence those under it.
  const withRule = rule.conditions.length > 0 ? withRuleAbove : withRuleBelow;
  const tactics = withRule(play.view.hero.tactics, rule);
  if (play.send({ type: "setTactics", tactics }))
    toast(
      `${isolated(action.source.name)} is rule ${tactics.indexOf(rule) + 1}: ${whenOf(rule.conditions)}.`,
    );
}

/** Each spell or skill at hand that has no rule, or one that is still set aside. It `fits` if a rule can be added. */
export function unruledIn(view: View): { action: Action; note: string; fits: boolean }[] {
  const { tactics, loadout } = view.hero;
  return atHand(loadout).flatMap((ref) => {
    const action = actionIn(view, ref);
    const isShelved = action && shelvedFor(view, action);
    if (!action || (!isShelved && tactics.some((rule) => keyOf(rule.action) === keyOf(ref)))) return [];
    const note = isShelved ? "has a rule set aside" : "has no rule";
    return { action, note, fits: tactics.length < LIMITS.rules };
  });
}

/** A row of the editor for each. */
export function Unruled(): ReactNode {
  const play = usePlay();
  return unruledIn(play.view).map(({ action, note, fits }) => (
    <li key={action.source.key} className={styles.last}>
      <ActionName source={action.source} />
      <small className={styles.idle}>{note}</small>
      {fits && (
        <Button
          className={styles.offer}
          icon={plus}
          aria-label={`Add it for ${action.source.name}`}
          onClick={() => addRuleFor(play, action)}
        >
          Add it
        </Button>
      )}
    </li>
  ));
}
