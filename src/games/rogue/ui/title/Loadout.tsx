import lock from "icon:lucide/lock";
import less from "icon:lucide/minus";
import more from "icon:lucide/plus";
import type { ReactNode } from "react";
import { IconButton } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { offered } from "../../content/offered.ts";
import { LEARNERS_KIT, type Progress } from "../../data/progress.ts";
import { deepestOpen, goalOf } from "../../data/unlocks.ts";
import type { Ruleset } from "../../rules/content.ts";
import { copiesById } from "../../rules/counts.ts";
import { BookContext, iconNamed } from "../items/catalog.ts";
import { ItemChips } from "../items/ItemChip.tsx";
import styles from "./Loadout.module.css";

export interface Chosen {
  kit: string;
  depth: number;
}

interface LoadoutProps extends Chosen {
  ruleset: Ruleset;
  progress: Progress;
  onChange(change: Partial<Chosen>): void;
}

/** The kit and the depth of the next Descent, with what unlocks the others. */
export function Loadout({ ruleset, progress, kit, depth, onChange }: LoadoutProps): ReactNode {
  const { kits = [], depths = [] } = ruleset;
  const deepest = deepestOpen(progress, ruleset);
  const step = (to: number): void => (to >= 1 && to <= deepest ? onChange({ depth: to }) : undefined);
  const packed = kits.find(({ id }) => id === kit);
  const added = depths.slice(1, depth).map(({ text }) => text);
  return (
    <>
      <fieldset className={styles.kits} aria-label="Kit">
        {kits
          .toSorted((a, b) => Number(b.id === LEARNERS_KIT) - Number(a.id === LEARNERS_KIT))
          .map(({ id, name, icon }) => {
            const goal = goalOf(progress, id);
            return (
              <button
                key={id}
                type="button"
                aria-pressed={id === kit}
                aria-disabled={goal !== undefined}
                onClick={() => goal || onChange({ kit: id })}
              >
                <Icon icon={iconNamed(icon)} />
                <b>{name}</b>{" "}
                {goal && (
                  <small>
                    <Icon icon={lock} /> <span className="spoken">Locked.</span> {goal}
                  </small>
                )}
              </button>
            );
          })}
      </fieldset>
      <div className={styles.about}>
        <p>{packed?.text}</p>
        <BookContext value={offered.bookOf({ setup: { ruleset: ruleset.id } })}>
          <ItemChips
            label="In this kit"
            counts={copiesById([...(packed?.tools ?? []), ...(packed?.relics ?? [])])}
          />
        </BookContext>
      </div>
      {deepest > 1 && (
        <fieldset className={styles.depth} aria-label="Depth">
          <IconButton
            icon={less}
            label="An easier depth"
            aria-disabled={depth === 1}
            onClick={() => step(depth - 1)}
          />
          <Explained tip={["Each depth adds a hardship to those before it.", ...added].join(" ")}>
            <b>
              Difficulty: depth {depth} of {depths.length}
            </b>
          </Explained>
          <IconButton
            icon={depth === deepest && depth < depths.length ? lock : more}
            label={
              depth < deepest
                ? "A harder depth"
                : depth < depths.length
                  ? `Win at depth ${depth} to go deeper`
                  : "This is the deepest"
            }
            aria-disabled={depth === deepest}
            onClick={() => step(depth + 1)}
          />
          <span aria-live="polite">{depths[depth - 1]?.text}</span>
        </fieldset>
      )}
    </>
  );
}
