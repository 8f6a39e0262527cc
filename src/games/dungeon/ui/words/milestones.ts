import { isolated } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { spellOf } from "../../rules/hero/actions.ts";
import type { View } from "../../rules/view/view.ts";
import { describeAction } from "./effects.ts";

const UNLOCKED = {
  twinForm: { kind: "form", text: "A spell of this form can be merged with one of another form." },
  topRank: { kind: "essence", text: "Spells of this essence can reach rank 3." },
  thirdEssence: { kind: "essence", text: "Spells of this essence can hold three essences." },
};

/** What a milestone, counted from 1, does for this rune. Some open nothing for its kind. */
export function milestoneText(rune: string, tier: number): string {
  const milestone = book.content.grammar.milestones[tier - 1];
  if (!milestone) return "";
  const { name, kind } = book.runes.get(rune);
  const unlocked = UNLOCKED[milestone.unlocks];
  return `${name} is ${milestone.power}% stronger in every spell.${unlocked.kind === kind ? ` ${unlocked.text}` : ""}`;
}

/** The second text, with "10 → 11" wherever its number is not the first's. */
function withChanges(before: string, after: string): string {
  const old = before.match(/\d+/g) ?? [];
  return after.replace(/\d+/g, (number) => {
    const was = old.shift() ?? number;
    return was === number ? number : `${was} → ${number}`;
  });
}

/** What milestones that have just been reached did to the active spells, for each one whose numbers moved. */
export function spellGains(
  { hero, sheet }: Pick<View, "hero" | "sheet">,
  reached: readonly { rune: string; amount: number }[],
): string[] {
  const { milestones } = book.content.grammar;
  const justShort = reached.map(({ rune, amount }) => [rune, (milestones[amount - 1]?.at ?? 1) - 1]);
  const earlier = { ...hero, affinity: { ...hero.affinity, ...Object.fromEntries(justShort) } };
  return hero.spells
    .filter(({ id }) => hero.loadout.active.includes(id))
    .flatMap((known) => {
      const spell = spellOf({ book, hero, sheet }, known);
      const [before, after] = [
        describeAction(spellOf({ book, hero: earlier, sheet }, known)),
        describeAction(spell),
      ];
      return before === after ? [] : `${isolated(spell.source.name)}: ${withChanges(before, after)}`;
    });
}
