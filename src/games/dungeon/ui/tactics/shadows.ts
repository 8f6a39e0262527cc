import type { Action } from "../../rules/hero/actions.ts";

export interface Ranked {
  /** Nothing for one that is not at hand. */
  action: Pick<Action, "mana" | "stamina" | "ref"> | undefined;
  always: boolean;
}

/** The earlier rule, counted from 1, that is followed whenever this one could be. */
export function shadowOver(rules: readonly Ranked[], index: number): number | undefined {
  const own = rules[index]?.action;
  const found = rules.findIndex(
    ({ action, always }) =>
      own &&
      always &&
      action &&
      action.ref.kind !== "item" &&
      action.mana <= own.mana &&
      action.stamina <= own.stamina,
  );
  return found >= 0 && found < index ? found + 1 : undefined;
}
