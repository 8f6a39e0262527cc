import type { ReactNode } from "react";
import { unique } from "#kernel/lists.ts";
import { book } from "../../content/game.ts";
import type { Condition } from "../../rules/content/conditions.ts";
import type { ActionRef } from "../../rules/state/tactics.ts";
import { Picker, type PickGroup } from "../parts/Picker.tsx";
import { usePlay } from "../play/usePlay.ts";
import { CONDITION_KINDS, valueWordsOf, wordsOf } from "./conditionKinds.ts";
import { knownVariants, likeliest } from "./offeredConditions.ts";
import styles from "./Tactics.module.css";

interface ConditionPillProps {
  label: string;
  /** That of its rule. */
  action: ActionRef;
  tip: string | undefined;
  condition: Condition | undefined;
  /** What it shows with no condition. */
  empty: ReactNode;
  onChange(condition: Condition | undefined): void;
}

/** A condition's kind and its value, each a menu. */
export function ConditionPill({
  label,
  action,
  tip,
  condition,
  empty,
  onChange,
}: ConditionPillProps): ReactNode {
  const { view } = usePlay();
  const kinds = (): PickGroup[] =>
    unique(CONDITION_KINDS.map(({ group }) => group)).map((title) => ({
      title,
      picks: CONDITION_KINDS.filter(({ group }) => group === title).flatMap(({ words, first, note }) => {
        const offered = likeliest(view, action, first);
        if (!offered) return [];
        const chosen = first.if === condition?.if;
        return {
          text: valueWordsOf(first) ? `${words}…` : words,
          note,
          chosen,
          pick: () => chosen || onChange(offered),
        };
      }),
    }));
  const none = { picks: condition ? [{ text: "Drop this condition", pick: () => onChange(undefined) }] : [] };
  const value = condition && valueWordsOf(condition);
  const colored = (one: Condition): ReactNode => (
    <b style={{ color: "status" in one ? book.statuses.get(one.status).color : undefined }}>
      {valueWordsOf(one)}
    </b>
  );
  return (
    <span className={styles.pill}>
      <Picker label={label} tip={tip} groups={() => [none, ...kinds()]}>
        {condition ? wordsOf(condition) : empty}
      </Picker>
      {condition && value && (
        <Picker
          label={`${label}, value`}
          groups={() => [
            {
              picks: knownVariants(view, condition).map((variant) => {
                const text = valueWordsOf(variant) ?? "";
                return {
                  text,
                  content: colored(variant),
                  chosen: text === value,
                  pick: () => onChange(variant),
                };
              }),
            },
          ]}
        >
          {colored(condition)}
        </Picker>
      )}
    </span>
  );
}
