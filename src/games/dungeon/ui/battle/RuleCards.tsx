import { type CSSProperties, type ReactNode, useState } from "react";
import { classes } from "#client/design/classes.ts";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { book } from "../../content/game.ts";
import type { Condition } from "../../rules/content/conditions.ts";
import type { Action } from "../../rules/hero/actions.ts";
import type { GameEvent } from "../../rules/state/events.ts";
import { glyphOf } from "../glyphs.ts";
import { ActionTip } from "../parts/ActionName.tsx";
import { memoByValue } from "../play/memoByValue.ts";
import { usePlay } from "../play/usePlay.ts";
import { actionIn, idleNotesIn } from "../tactics/actions.tsx";
import { clausesOf, whenOf } from "../tactics/conditionKinds.ts";
import { addRuleFor, unruledIn } from "../tactics/Unruled.tsx";
import { sourceColor } from "../words/colors.ts";
import styles from "./RuleCards.module.css";

/** More cards than this go in two rows. */
const ONE_ROW = 7;

type Skipped = Extract<GameEvent, { type: "act" }>["skipped"];

/** The rules that the hero's latest turn passed over. They are forgotten when the rules change. */
function useSkipped(): Skipped {
  const { view, events } = usePlay();
  const rules = JSON.stringify(view.hero.tactics);
  const turn = events.findLast((event) => event.type === "act" && event.skipped !== undefined);
  const [last, setLast] = useState({ rules, turn });
  if (last.rules !== rules || (turn && turn !== last.turn)) setLast({ rules, turn });
  return view.scene.kind === "battle" && last.turn?.type === "act" ? last.turn.skipped : undefined;
}

function When({ conditions }: { conditions: readonly Condition[] }): ReactNode {
  if (conditions.length === 0) return "always";
  return clausesOf(conditions).map(({ words, value }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a condition is known by its place
    <span key={index}>
      {words}
      <b>{value}</b>
    </span>
  ));
}

function Face(props: { action: Action; badge?: ReactNode; children: ReactNode }): ReactNode {
  const { source } = props.action;
  return (
    <>
      <span className={styles.picture} style={{ color: sourceColor(source) }}>
        <Icon icon={glyphOf(source.icon)} />
      </span>
      {props.badge && <span className={styles.number}>{props.badge}</span>}{" "}
      <span className={styles.words}>
        <bdi style={{ color: sourceColor(source) }}>{source.name}</bdi> <small>{props.children}</small>
      </span>
    </>
  );
}

interface RuleCardProps {
  action: Action;
  number?: number;
  firing: boolean;
  /** The last resort has none. */
  conditions?: readonly Condition[];
  /** The name of its overcharge. */
  overcharge?: string | undefined;
  /** Why it can never fire as things stand. It takes the place of its conditions. */
  idle?: string | undefined;
  /** Why the latest turn passed it over. */
  skipped?: string | undefined;
}

const RuleCard = memoByValue(
  ({ action, number, firing, conditions, overcharge, idle, skipped }: RuleCardProps): ReactNode => {
    const when = conditions ? whenOf(conditions) : "if no rule fits";
    const aside = idle ? `It cannot fire: ${idle}.` : skipped && `Skipped last turn: ${skipped}.`;
    const tip = (
      <>
        <ActionTip action={action} />
        <p className={styles.when}>
          {number ? `Rule ${number}` : "Last resort"}: {when}. {overcharge && `Overcharged: ${overcharge}. `}
          {aside}
        </p>
      </>
    );
    return (
      <li aria-current={firing} data-passed={aside !== undefined && !firing}>
        <Explained className={styles.card} tip={tip}>
          <Face action={action} badge={number}>
            {idle ? <em>{idle}</em> : conditions ? <When conditions={conditions} /> : when}
            {overcharge && !idle && <span className={styles.charged}> · overcharged</span>}
          </Face>
          {firing && <span className={styles.flag}>Firing</span>}
        </Explained>
      </li>
    );
  },
);

/** The tactics folded up: a card for each rule, with the one behind the hero's latest action lit. */
export function RuleCards({ firing }: { firing: number | undefined }): ReactNode {
  const play = usePlay();
  const { view } = play;
  const { tactics } = view.hero;
  const skipped = useSkipped();
  const idleNotes = idleNotesIn(view);
  const attack = actionIn(view, { kind: "attack" });
  // Offers are for planning. Once the fight has begun, the editor has them.
  const unruled = view.scene.kind === "room" ? unruledIn(view).filter(({ fits }) => fits) : [];
  const count = tactics.length + 1 + unruled.length;
  const crowded = count > ONE_ROW;

  return (
    <ol
      className={classes(styles.cards, crowded && styles.crowded)}
      style={{ "--columns": crowded ? Math.ceil(count / 2) : count } as CSSProperties}
      aria-label="Your tactics"
    >
      {tactics.map(({ action: ref, conditions, overcharge }, index) => {
        const action = actionIn(view, ref);
        return (
          action && (
            <RuleCard
              // biome-ignore lint/suspicious/noArrayIndexKey: a rule is known by its place
              key={index}
              action={action}
              number={index + 1}
              firing={firing === index + 1}
              conditions={conditions}
              overcharge={book.overcharges.find(overcharge ?? "")?.name}
              idle={idleNotes[index]}
              skipped={skipped?.find(({ rule }) => rule === index + 1)?.reason}
            />
          )
        );
      })}
      {attack && <RuleCard action={attack} firing={firing === tactics.length + 1} />}
      {unruled.map(({ action, note }) => (
        <li key={action.source.key}>
          <button
            type="button"
            className={classes(styles.card, styles.offer)}
            onClick={() => addRuleFor(play, action)}
          >
            <Face action={action} badge="+">
              {note}: <b>add it</b>
            </Face>
          </button>
        </li>
      ))}
    </ol>
  );
}
