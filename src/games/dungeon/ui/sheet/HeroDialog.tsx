import type { ReactNode } from "react";
import { Meter } from "#client/design/Meter.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { capitalised, signed } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { ELEMENTS } from "../../rules/content/vocabulary.ts";
import { knownFor } from "../../rules/spells/affinity.ts";
import { StillFigure } from "../cast/Pictures.tsx";
import { Chip, Chips } from "../parts/Chip.tsx";
import { Folio, Section } from "../parts/Folio.tsx";
import { useHeroFigure } from "../parts/hero.ts";
import { Vitals } from "../parts/Vitals.tsx";
import { usePlay } from "../play/usePlay.ts";
import { describeBonus, STAT_WORDS } from "../words/bonuses.ts";
import { elementColor } from "../words/colors.ts";
import { Affinities } from "./Affinities.tsx";
import styles from "./HeroDialog.module.css";
import { HeroTraits } from "./HeroTraits.tsx";
import { Abilities, Equipped, Fortunes, Perks } from "./Possessions.tsx";

const COMBAT_STATS = ["might", "power", "armour", "manaRegen", "staminaRegen"] as const;

function Portrait(): ReactNode {
  const { hero, sheet, caps, floorReached } = usePlay().view;
  const { levels } = book.content.hero;
  const [start = 0, end] = [levels[sheet.level - 2], levels[sheet.level - 1]];
  const growing = end !== undefined && sheet.level < caps.level;
  const element = knownFor(book, hero);
  const figure = useHeroFigure();
  return (
    <div className={styles.portrait}>
      <StillFigure figure={figure} className={styles.figure} />
      <h3>
        <bdi translate="no">{hero.name}</bdi>
      </h3>
      <Explained tip="Word gets round of the essence that you cast most, once it reaches a milestone. Some foes and people act on it.">
        <span style={{ color: element ? elementColor(element) : "var(--text-muted)" }}>
          Known for {element ?? "nothing yet"}
        </span>
      </Explained>
      <p className={styles.level}>
        <b>Level {sheet.level}</b> {growing ? `${hero.xp} of ${end} XP` : `${hero.xp} XP`}
      </p>
      <Meter
        label="XP towards the next level"
        value={growing ? hero.xp - start : 1}
        max={growing ? end - start : 1}
      />
      <p className={styles.aside}>
        Floor {floorReached + 1} lets you reach level {caps.level}.
      </p>
    </div>
  );
}

function Combat(): ReactNode {
  const { stats, resists, boosts, savings } = usePlay().view.sheet;
  const resisted = ELEMENTS.filter((element) => resists[element]);
  const spellBonuses = describeBonus({ boosts, savings });
  return (
    <>
      <Section title="In a fight">
        <ul className={styles.stats}>
          {COMBAT_STATS.map((stat) => {
            const { name, unit, text } = STAT_WORDS[stat];
            return (
              <li key={stat}>
                <Explained tip={text}>{capitalised(name)}</Explained>
                <b>{stats[stat] + unit}</b>
              </li>
            );
          })}
        </ul>
        {spellBonuses && <p className={styles.aside}>{spellBonuses}.</p>}
      </Section>
      <Section title="Resistances">
        {resisted.length === 0 && <p className={styles.aside}>None. Every element hurts in full.</p>}
        <Chips>
          {resisted.map((element) => {
            const percent = resists[element] ?? 0;
            const tip = `You take ${Math.abs(percent)}% ${percent < 0 ? "more" : "less"} ${element} damage.`;
            return (
              <Chip key={element} color={elementColor(element)} tip={tip}>
                {signed(percent)}% {element}
              </Chip>
            );
          })}
        </Chips>
      </Section>
    </>
  );
}

export function HeroDialog({ onClose }: { onClose(): void }): ReactNode {
  const { hero } = usePlay().view;
  return (
    <Folio title="Hero" onClose={onClose}>
      <div className={styles.sheet}>
        <div>
          <Portrait />
          <Vitals />
          <Section title="Traits" aside="Your choices shift them">
            <HeroTraits stats={hero.narrativeStats} />
          </Section>
        </div>
        <div>
          <Combat />
          <Equipped />
          <Abilities />
          <Perks />
        </div>
        <div>
          <Affinities />
          <Fortunes />
        </div>
      </div>
    </Folio>
  );
}
