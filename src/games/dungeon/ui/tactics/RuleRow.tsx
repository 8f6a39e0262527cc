import grip from "icon:lucide/grip-vertical";
import plus from "icon:lucide/plus";
import cross from "icon:lucide/x";
import { useSortable } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import type { KeyboardEvent, ReactNode } from "react";
import { classes } from "#client/design/classes.ts";
import { Icon } from "#client/design/Icon.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { isSecondPress } from "#client/input/strayPresses.ts";
import { book } from "../../content/game.ts";
import { type Condition, PRIORITIES } from "../../rules/content/conditions.ts";
import { LIMITS } from "../../rules/content/limits.ts";
import { isHostile, isPayload } from "../../rules/spells/scaling.ts";
import type { Rule } from "../../rules/state/tactics.ts";
import { ActionName } from "../parts/ActionName.tsx";
import { CRYSTALS } from "../parts/currency.ts";
import { Picker } from "../parts/Picker.tsx";
import { usePlay } from "../play/usePlay.ts";
import { actionGroups, actionIn } from "./actions.tsx";
import { ConditionPill } from "./ConditionPill.tsx";
import { conjunctionOf, PRIORITY_WORDS } from "./conditionKinds.ts";
import styles from "./Tactics.module.css";

interface RuleRowProps {
  rule: Rule;
  /** Counted from 1. */
  number: number;
  firing: boolean;
  /** Why it can never be followed as things stand. */
  idle: string | undefined;
  onChange(rule: Rule | undefined): void;
  onMove(by: number): void;
}

export function RuleRow({ rule, number, firing, idle, onChange, onMove }: RuleRowProps): ReactNode {
  const { view } = usePlay();
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id: number,
    animateLayoutChanges: () => false,
  });
  const action = actionIn(view, rule.action);
  if (!action) return null;
  const { conditions } = rule;
  const name = `Rule ${number}`;
  const aimed = action.effects.filter(
    (effect) => effect.do === "trap" || (isPayload(effect) && isHostile(effect)),
  );
  const picksTarget = aimed.some((effect) => !isPayload(effect) || effect.on === "target");
  const overcharge = book.overcharges.find(rule.overcharge ?? "");

  const setCondition =
    (index: number) =>
    (condition: Condition | undefined): void =>
      onChange({ ...rule, conditions: conditions.toSpliced(index, 1, ...(condition ? [condition] : [])) });

  function moveByKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    onMove(event.key === "ArrowUp" ? -1 : 1);
  }

  return (
    <li
      ref={setNodeRef}
      className={styles.rule}
      data-firing={firing}
      data-dragging={isDragging}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <button
        type="button"
        className={styles.grip}
        data-grip={number}
        aria-label={`Move rule ${number}: drag, or press up or down`}
        {...listeners}
        onKeyDown={moveByKey}
      >
        <Icon icon={grip} />
        {number}
      </button>
      <div className={styles.words}>
        <Picker
          label={`${name}, action`}
          className={styles.action}
          groups={() => actionGroups(view, ({ ref }) => onChange({ ...rule, action: ref }), rule.action)}
        >
          <ActionName source={action.source} />
        </Picker>
        {[...conditions, undefined].slice(0, LIMITS.conditions).map((condition, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a slot is its place, and keeps the focus as its condition changes
          <span key={index} className={styles.clause}>
            {condition && <small>{conjunctionOf(condition, conditions[index - 1])}</small>}
            <ConditionPill
              label={`${name}, ${index === 0 ? "condition" : "second condition"}`}
              tip={index === 0 ? undefined : "A second condition, which must hold too"}
              action={rule.action}
              condition={condition}
              empty={index === 0 ? "always" : <Icon icon={plus} />}
              onChange={setCondition(index)}
            />
          </span>
        ))}
        {aimed.length > 0 && (
          <span className={styles.clause}>
            <small>on</small>
            {picksTarget ? (
              <Picker
                label={`${name}, target`}
                groups={() => [
                  {
                    picks: PRIORITIES.map((target) => ({
                      text: PRIORITY_WORDS[target],
                      chosen: target === rule.target,
                      pick: () => onChange({ ...rule, target }),
                    })),
                  },
                ]}
              >
                {PRIORITY_WORDS[rule.target]}
              </Picker>
            ) : (
              <small className={styles.fixed}>all foes</small>
            )}
          </span>
        )}
        {idle && <small className={styles.idle}>{idle}</small>}
      </div>
      <Picker
        label={`${name}, overcharge`}
        tip="Spend crystals to make this action do more"
        className={classes(styles.overcharge, overcharge && styles.charged)}
        groups={() => [
          {
            picks: [
              {
                text: "No overcharge",
                chosen: !overcharge,
                pick: () => onChange({ ...rule, overcharge: undefined }),
              },
            ],
          },
          {
            title: "Overcharge: 1 crystal, then 2, then 3…",
            picks: book.overcharges.all.map(({ id, name, text }) => ({
              text: name,
              note: text,
              chosen: id === rule.overcharge,
              pick: () => onChange({ ...rule, overcharge: id }),
            })),
          },
        ]}
      >
        <Icon icon={CRYSTALS.glyph} />
        {overcharge?.name ?? <span aria-hidden>Overcharge</span>}
      </Picker>
      <Tooltip tip="Remove this rule">
        <button
          type="button"
          className={styles.tool}
          aria-label={`Remove rule ${number}`}
          onClick={() => isSecondPress() || onChange(undefined)}
        >
          <Icon icon={cross} />
        </button>
      </Tooltip>
    </li>
  );
}
