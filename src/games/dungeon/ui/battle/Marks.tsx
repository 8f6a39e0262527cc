import attack from "icon:game-icons/broadsword";
import wait from "icon:game-icons/hourglass";
import ward from "icon:game-icons/magic-shield";
import { memo, type ReactNode } from "react";
import type { Glyph } from "#client/design/Icon.tsx";
import { book } from "../../content/game.ts";
import { WARD_TEXT } from "../../data/keywords.ts";
import { ELEMENTS, type Element, FEATURES, type Feature } from "../../rules/content/vocabulary.ts";
import type { FoeView } from "../../rules/view/battleView.ts";
import { glyphOf } from "../glyphs.ts";
import { Chip, Tip } from "../parts/Chip.tsx";
import { elementColor, sourceColor } from "../words/colors.ts";
import { describeEffects, describeRune } from "../words/effects.ts";
import { FEATURE_WORDS } from "../words/features.ts";
import type { AnyFighter } from "./cast.ts";
import styles from "./Plates.module.css";

/** In percent. A weaker one is left to the journal, so that a plate has room for statuses. */
const STRONG_RESISTANCE = 50;
/** Their strength is in points, to be weighed against the hero's own numbers. */
const COUNTED: readonly Feature[] = ["plating", "shield", "regen", "drain"];

interface MarkProps {
  glyph: Glyph;
  color: string;
  name: string;
  amount?: number | string | undefined;
  text: string;
}

/** Where there is no room for its name, the tooltip still has it. */
const Mark = memo(
  ({ glyph, color, name, amount, text }: MarkProps): ReactNode => (
    <Chip
      glyph={glyph}
      color={color}
      className={styles.mark}
      tip={<Tip title={`${name} ${amount ?? ""}`}>{text}</Tip>}
    >
      <span className={styles.word}>{name}</span>
      {amount}
    </Chip>
  ),
);

function glyphFor(element: Element): Glyph {
  const essence = book.runes.all.find((rune) => rune.kind === "essence" && rune.element === element);
  return essence ? glyphOf(essence.icon) : attack;
}

function FoeMarks({ foe }: { foe: FoeView }): ReactNode {
  const [trap] = foe.traps;
  return (
    <>
      {FEATURES.map((feature) => {
        const { explain, ...look } = FEATURE_WORDS[feature];
        const strength = foe.features[feature];
        const amount = COUNTED.includes(feature) ? strength : undefined;
        return strength && <Mark key={feature} {...look} amount={amount} text={explain(strength)} />;
      })}
      {ELEMENTS.map((element) => {
        const adapted = foe.adapted[element];
        const percent = adapted || (foe.resists[element] ?? 0);
        const text = adapted
          ? `It has adapted, and takes that much less ${element} damage.`
          : `It takes that much less ${element} damage.`;
        return (
          (adapted || percent >= STRONG_RESISTANCE) && (
            <Mark
              key={element}
              glyph={glyphFor(element)}
              color={elementColor(element)}
              name={`Resists ${element}`}
              amount={`${percent}%`}
              text={text}
            />
          )
        );
      })}
      {/* Those that it began with are on its card. */}
      {foe.immune
        .filter((id) => foe.phase > 0 && !book.enemies.get(foe.enemy).immune?.includes(id))
        .map((id) => {
          const { icon, name } = book.statuses.get(id);
          return (
            <Mark
              key={id}
              glyph={glyphOf(icon)}
              color="var(--text-muted)"
              name={`Immune to ${name}`}
              text={`In this phase, ${name} no longer takes.`}
            />
          );
        })}
      {trap && (
        <Mark
          glyph={glyphOf(trap.source.icon)}
          color={sourceColor(trap.source)}
          name="Traps"
          amount={foe.traps.length}
          text="They all spring together, when the first one's time is up."
        />
      )}
    </>
  );
}

/** A chip for all that is on a fighter. */
export function Marks({ fighter }: { fighter: AnyFighter }): ReactNode {
  const { side } = fighter;
  const imbue = side === "hero" && fighter.imbue;
  return (
    <>
      {side === "foe" && <FoeMarks foe={fighter} />}
      {side === "summon" && (
        <Mark
          glyph={wait}
          color="var(--text)"
          name="Turns left"
          amount={fighter.turns}
          text={`Each turn: ${describeEffects(fighter.payload)}`}
        />
      )}
      {fighter.ward > 0 && (
        <Mark glyph={ward} color="var(--hero)" name="Ward" amount={fighter.ward} text={WARD_TEXT} />
      )}
      {imbue && (
        <Mark
          glyph={glyphOf(imbue.source.icon)}
          color={sourceColor(imbue.source)}
          name="Edge"
          amount={imbue.attacks}
          text={`That many more weapon attacks deal ${imbue.element} damage.`}
        />
      )}
      {Object.entries(fighter.statuses).map(([id, { stacks }]) => {
        const { icon, color, name, text } = book.statuses.get(id);
        return <Mark key={id} glyph={glyphOf(icon)} color={color} name={name} amount={stacks} text={text} />;
      })}
      {side === "hero" &&
        fighter.held?.map(({ rune, source }) => {
          const { icon, name } = book.runes.get(rune);
          return (
            <Mark
              key={`${rune} ${source.key}`}
              glyph={glyphOf(icon)}
              color={sourceColor(source)}
              name={name}
              text={`It holds ${source.name} ready. ${describeRune(book.runes.get(rune))}`}
            />
          );
        })}
    </>
  );
}
