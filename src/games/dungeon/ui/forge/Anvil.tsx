import anvil from "icon:game-icons/anvil-impact";
import target from "icon:game-icons/target-dummy";
import { type ReactNode, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { useShortcuts } from "#client/useShortcuts.ts";
import { unique } from "#kernel/lists.ts";
import { countOf, isolated, listOf } from "#kernel/words.ts";
import { book, dungeon } from "../../content/game.ts";
import type { Preview } from "../../rules/forge/preview.ts";
import type { TestCast } from "../../rules/forge/testCast.ts";
import type { Ingredient } from "../../rules/state/commands.ts";
import { keyOf } from "../../rules/state/tactics.ts";
import type { View } from "../../rules/view/view.ts";
import { Chips } from "../parts/Chip.tsx";
import { CRYSTALS } from "../parts/currency.ts";
import { OpponentPicker } from "../parts/OpponentPicker.tsx";
import { SpendButton } from "../parts/SpendButton.tsx";
import { usePlay } from "../play/usePlay.ts";
import { describeRuleNotes } from "../tactics/ruleNotes.ts";
import { ShadowWarning } from "../tactics/ShadowWarning.tsx";
import styles from "./Anvil.module.css";
import { BeforeAndAfter } from "./BeforeAndAfter.tsx";
import { lookOf, Recipe } from "./Recipe.tsx";
import { SpellPreview } from "./SpellPreview.tsx";
import { describeTestCast } from "./testCastWords.ts";

interface AnvilProps {
  chosen: readonly Ingredient[];
  /** The test cast of this very recipe, if there has been one. */
  testCast: TestCast | undefined;
  against: string | undefined;
  onAgainst(enemy: string | undefined): void;
  onRemove(ingredient: Ingredient): void;
  onForge(stones: string[]): void;
}

const FREE = {
  first: "Your first spell on each floor is free.",
  again: "You used this one up, so it is free to make again.",
};

function notesOn(view: View, { consumes, free, name }: Preview, chosen: readonly Ingredient[]): string {
  const used = consumes.map((id) => isolated(lookOf(view, { kind: "spell", id }).name));
  const copies = chosen.filter(({ kind }) => kind === "spell").length > used.length;
  const named = view.hero.spells.flatMap((spell) => (consumes.includes(spell.id) && spell.name) || []);
  const unfitting = named.filter((one) => !name?.includes(one)).map(isolated);
  return [
    used.length > 0 &&
      `This uses up ${listOf(used)}. The new spell takes over ${used.length > 1 ? "their slots" : "its slot"}${name ? ", name" : ""} and rules.`,
    unfitting.length > 0 && `There is no room in its name for ${listOf(unfitting)}.`,
    copies && "Your starting spell is copied, and stays.",
    free && FREE[free],
  ]
    .filter(Boolean)
    .join(" ");
}

function Forged(): ReactNode {
  const { view, events, open } = usePlay();
  const forged = events.find((event) => event.type === "forged");
  const spell = forged && view.spells.find(({ id }) => id === forged.spell);
  if (!spell)
    return <p className="muted">Choose two or three runes. Most spells want an essence and a form.</p>;
  const isRecast =
    spell.awaitsEnd &&
    view.hero.tactics.some(
      ({ action, conditions }) => keyOf(action) === spell.source.key && conditions.length === 0,
    );
  return (
    <SpellPreview spell={spell}>
      <p className={styles.done}>
        {forged.equipped ? "Forged and equipped." : "Forged, but not among your active spells."}{" "}
        {describeRuleNotes(events, view)}{" "}
        <button type="button" onClick={() => open("spells")}>
          {forged.equipped ? "See your tactics" : "Equip it"}
        </button>
      </p>
      <ShadowWarning forged={spell.source} />
      {isRecast && (
        <p className={styles.worse}>
          Its second spell waits for the first to end, so give its rule the condition “it has worn off”.
        </p>
      )}
    </SpellPreview>
  );
}

export function Anvil({ chosen, testCast, against, onAgainst, onRemove, onForge }: AnvilProps): ReactNode {
  const { view, send } = usePlay();
  const [offered, setOffered] = useState<readonly string[]>([]);
  const [only] = chosen;
  const verdict = dungeon.preview(view, chosen);
  const preview = "refused" in verdict ? undefined : verdict;
  const report = testCast && describeTestCast(testCast);
  // Until the player has tested it on a foe, how it would fare against that one is not theirs to know.
  const opponent = testCast && view.bestiary.find(({ enemy }) => enemy === against);
  const evolution = preview && view.whatIf.evolution(chosen, opponent?.enemy);

  const { stoneWorth } = book.content.grammar;
  const price = preview?.crystals ?? 0;
  const spare = unique(view.hero.bag).filter((id) => book.items.get(id).kind === "stone");
  // The latest choices, and no more than the price calls for.
  const stones = offered.filter((id) => spare.includes(id)).slice(0, Math.ceil(price / stoneWorth));
  const toggleStone = (id: string): void =>
    setOffered(stones.includes(id) ? stones.filter((other) => other !== id) : [id, ...stones]);
  const owed = Math.max(0, price - stones.length * stoneWorth);
  const short = owed - view.hero.crystals;

  const caveats = [
    evolution?.worse && "Worse than before.",
    short > 0 && `You are ${countOf(short, "crystal")} short.`,
  ];
  const canForge = preview !== undefined && short <= 0;
  const test = (): void =>
    void send({ type: "testCast", ingredients: [...chosen], ...(against && { against }) });
  function forge(): void {
    onForge(stones);
    setOffered([]);
  }
  useShortcuts({ t: preview && test, f: canForge ? forge : undefined });

  return (
    <>
      <Recipe chosen={chosen} onRemove={onRemove} />
      <div className={styles.result} role="status">
        {!only && <Forged />}
        {only && chosen.length === 1 && (
          <p>
            {lookOf(view, only).text} <span className="muted">Add one or two more.</span>
          </p>
        )}
        {chosen.length > 1 && "refused" in verdict && <p className={styles.fault}>{verdict.reason}</p>}
        {preview && (
          <SpellPreview spell={preview.spell} caveat={caveats.filter(Boolean).join(" ")}>
            {report && (
              <p className={styles.report}>
                <b>{report.result}</b> {report.hindrances}
              </p>
            )}
            {evolution && <BeforeAndAfter evolution={evolution} opponent={opponent?.name ?? "the dummy"} />}
            <p className={styles.notes}>{notesOn(view, preview, chosen)}</p>
            {spare.length > 0 && price > 0 && (
              <Chips>
                <span className={styles.notes}>Pay with stones, at {stoneWorth} crystals each:</span>
                {spare.map((id) => (
                  <Button
                    key={id}
                    className={styles.stones}
                    aria-label={book.items.get(id).name}
                    aria-pressed={stones.includes(id)}
                    onClick={() => toggleStone(id)}
                  >
                    {book.items.get(id).name.replace(/ Stone$/, "")}
                  </Button>
                ))}
              </Chips>
            )}
          </SpellPreview>
        )}
      </div>
      <div className={styles.actions}>
        <Button icon={target} shortcut="T" disabled={!preview} onClick={test}>
          Test
        </Button>
        <OpponentPicker label="Test it on" chosen={against} onPick={onAgainst} />
        <SpendButton tone="primary" icon={anvil} shortcut="F" disabled={!canForge} onClick={forge}>
          Forge
          {preview &&
            (price === 0 ? (
              ": free"
            ) : (
              <span className={styles.price}>
                <Icon icon={CRYSTALS.glyph} />
                {owed}
                <span className="spoken"> crystals</span>
              </span>
            ))}
        </SpendButton>
      </div>
    </>
  );
}
