import type { ReactNode } from "react";
import { book } from "../../content/game.ts";
import { ELEMENTS, FEATURES } from "../../rules/content/vocabulary.ts";
import type { FoeView } from "../../rules/view/battleView.ts";
import { foeFigure } from "../cast/figureNames.ts";
import { Portrait } from "../cast/Pictures.tsx";
import { usePlay } from "../play/usePlay.ts";
import { elementColor } from "../words/colors.ts";
import { FEATURE_WORDS } from "../words/features.ts";
import { Chip, Chips, Tip } from "./Chip.tsx";
import styles from "./FoeFacts.module.css";
import { laterTricksOf } from "./laterTricks.ts";
import { Prose } from "./Prose.tsx";
import { TraitChips } from "./Traits.tsx";

/** What play has taught about a foe, as chips. `plain` ones have no tooltips, for inside a button or a tip. */
export function LearnedChips({
  foe,
  plain,
}: {
  foe: Pick<FoeView, "features" | "resists" | "immune">;
  plain?: boolean;
}): ReactNode {
  const { features, resists, immune } = foe;
  return (
    <>
      {FEATURES.map((feature) => {
        const { glyph, color, name, explain } = FEATURE_WORDS[feature];
        const strength = features[feature];
        return (
          strength && (
            <Chip key={feature} glyph={glyph} color={color} tip={!plain && explain(strength)}>
              {name}
            </Chip>
          )
        );
      })}
      {ELEMENTS.map((element) => {
        const percent = resists[element];
        if (!percent) return null;
        const tip = `Takes ${Math.abs(percent)}% ${percent < 0 ? "more" : "less"} ${element} damage.`;
        return (
          <Chip key={element} color={elementColor(element)} tip={!plain && tip}>
            {percent < 0 ? "Weak to" : "Resists"} {element}
          </Chip>
        );
      })}
      {immune.map((id) => {
        const { name, color, text } = book.statuses.get(id);
        return (
          <Chip key={id} color={color} tip={!plain && <Tip title={name}>{text}</Tip>}>
            Immune to {name}
          </Chip>
        );
      })}
    </>
  );
}

/** A foe's entry: its looks, its Traits, and what has been learned. */
export function FoeFacts({ foe }: { foe: FoeView }): ReactNode {
  const { journal, trial } = usePlay().view;
  // A Trial's foe has only the looks of the dungeon's.
  const later = trial ? [] : laterTricksOf(book.enemies.get(foe.enemy), journal.enemies[foe.enemy] ?? []);
  const traits = <TraitChips stats={foe.narrativeStats} />;
  const faction = book.factions.get(foe.faction);
  return (
    <article className={styles.foe}>
      <Portrait figure={foeFigure(foe)} color={foe.color} className={styles.portrait} />
      <div>
        <p>
          <b>{foe.name}</b> <small style={{ color: faction.color }}>{faction.name}</small>{" "}
          <small className="muted">{foe.maxHp} HP</small>
        </p>
        <p className={styles.look}>
          <Prose text={foe.look} />
        </p>
        <Chips>
          <LearnedChips foe={foe} />
          {later.length === 0 && traits}
        </Chips>
        {later.map(({ below, features, immune }) => (
          <Chips key={below}>
            <b className={styles.phase}>Below {below}% HP</b>
            <LearnedChips foe={{ features, immune, resists: {} }} />
          </Chips>
        ))}
        {later.length > 0 && <Chips>{traits}</Chips>}
      </div>
    </article>
  );
}
