import lock from "icon:lucide/lock";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "#client/design/Icon.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { countOf } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { isUnlocked } from "../../data/unlocks.ts";
import type { Trial } from "../../rules/content/secondEscape.ts";
import { metalFor, tricksOf } from "../../rules/secondEscape/trials.ts";
import { StillFigure } from "../cast/Pictures.tsx";
import { glyphOf } from "../glyphs.ts";
import { Chip, Chips } from "../parts/Chip.tsx";
import { TITLE_PATH, trialPath } from "../paths.ts";
import { Badge } from "../records/Badge.tsx";
import { useProgress } from "../records/useProgress.ts";
import { FEATURE_WORDS } from "../words/features.ts";
import { howToUnlock } from "../words/secondEscape.ts";
import styles from "./TrialsScreen.module.css";

export function TrialsScreen(): ReactNode {
  const progress = useProgress();
  const { all } = book.trials;
  const next = all.find((trial) => isUnlocked(progress, trial) && !(trial.id in progress.trials));
  return (
    <Screen
      layout="page"
      title="Trials"
      subtitle="A few runes, a few crystals, and a foe with two tricks. Your game is left as it is."
      back={{ label: "Back to the title", to: TITLE_PATH }}
    >
      <ol className={styles.trials}>
        {all.map((trial, index) => (
          <li key={trial.id}>
            {isUnlocked(progress, trial) ? (
              <TrialCard
                trial={trial}
                number={index + 1}
                best={progress.trials[trial.id]}
                isNext={trial === next}
              />
            ) : (
              <p className={styles.locked}>
                <Icon icon={lock} />
                <b>Trial {index + 1}</b> {howToUnlock(trial.floor)}
              </p>
            )}
          </li>
        ))}
      </ol>
    </Screen>
  );
}

interface TrialCardProps {
  trial: Trial;
  number: number;
  best: number | undefined;
  isNext: boolean;
}

function TrialCard({ trial, number, best, isNext }: TrialCardProps): ReactNode {
  const { id, name, icon, foe, floor, gold } = trial;
  const { wall, light } = book.floor(floor).palette;
  const metal = best === undefined ? undefined : metalFor(trial, best);
  return (
    <Link
      to={trialPath(id)}
      className={styles.card}
      data-next={isNext || undefined}
      style={{ "--wall": wall, "--light": light } as CSSProperties}
    >
      <div className={styles.scene}>
        <StillFigure figure={foe.enemy} mirrored className={styles.foe} />
        <Badge glyph={glyphOf(icon)} metal={metal} />
      </div>
      <b>
        {number}. {name}
      </b>
      <Chips>
        {tricksOf(foe).map((feature) => (
          <Chip key={feature} glyph={FEATURE_WORDS[feature].glyph} color={FEATURE_WORDS[feature].color}>
            {FEATURE_WORDS[feature].name}
          </Chip>
        ))}
      </Chips>
      <small>
        {best !== undefined && `Your ${metal}: ${countOf(best, "round")}. `}
        {metal !== "gold" && `Gold: ${countOf(gold, "round")}.`}
      </small>
    </Link>
  );
}
