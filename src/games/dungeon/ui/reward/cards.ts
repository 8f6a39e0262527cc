import { capitalised } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import type { Rune } from "../../rules/content/magic.ts";
import { previewOf } from "../../rules/forge/preview.ts";
import type { Spell } from "../../rules/hero/actions.ts";
import { CRYSTALS_IF_KNOWN, type Reward } from "../../rules/rooms/rewards.ts";
import type { Ingredient } from "../../rules/state/commands.ts";
import type { View } from "../../rules/view/view.ts";
import { describeBonus } from "../words/bonuses.ts";
import { runeColor, sourceColor } from "../words/colors.ts";
import { costOf, describeAction, describeRune } from "../words/effects.ts";

export interface Card {
  id: string;
  name: string;
  icon: string;
  color: string;
  kind: string;
  /** What it does. */
  rule: string;
  /** A trophy's story, a warning, or an example of a rune's use. */
  aside: string;
}

/** The first plain spell that a rune makes with the hero's own. No secret is shown. */
function exampleOf({ hero }: View, rune: Rune): string {
  if (rune.kind === "trigger")
    return "At a forge, put in the spell to cast, then the spell to hold, and this rune.";
  const known = hero.runes.map((id) => book.runes.get(id));
  const partners = (kind: Rune["kind"]): Rune[] =>
    kind === rune.kind ? [rune] : known.filter((other) => other.kind === kind);
  const learner = { hero: { ...hero, runes: [...hero.runes, rune.id] }, firstIsFree: false };
  for (const essence of partners("essence")) {
    for (const form of partners("form")) {
      const mix = [essence, form, ...(rune.kind === "modifier" ? [rune] : [])];
      const preview = previewOf(
        book,
        learner,
        mix.map(({ id }): Ingredient => ({ kind: "rune", id })),
      );
      if ("refused" in preview || preview.spell.secret) continue;
      return `${mix.map(({ name }) => name).join(" + ")}: ${describeAction(preview.spell)}`;
    }
  }
  return "";
}

export function runeCard(view: View, id: string): Card {
  const rune = book.runes.get(id);
  const kind = `${capitalised(rune.kind)} rune`;
  return { ...rune, kind, color: runeColor(rune), rule: describeRune(rune), aside: exampleOf(view, rune) };
}

export function trophyCard({ hero }: View, id: string): Card {
  const trophy = book.trophies.get(id);
  const kind = trophy.heirloom ? "Heirloom" : "Trophy";
  const lacking = trophy.rune && !hero.runes.includes(trophy.rune) && book.runes.get(trophy.rune);
  const aside = lacking
    ? `It is made for the ${lacking.name} rune, which you have not found yet.`
    : trophy.text;
  return { ...trophy, kind, rule: `${describeBonus(trophy.bonus)}.`, aside };
}

export function spellCard(spell: Spell): Card {
  const { id, source, rank, secret } = spell;
  return {
    id,
    name: source.name,
    icon: source.icon,
    color: sourceColor(source),
    kind: `Rank ${rank} · ${costOf(spell)}`,
    rule: describeAction(spell),
    aside: secret ? book.secrets.get(secret).text : "",
  };
}

export function cardsFor(view: View, { kind, options }: Reward): Card[] {
  return options.map(({ id, known }) => {
    const card = kind === "rune" ? runeCard(view, id) : trophyCard(view, id);
    const rule = `You have it already. Take ${CRYSTALS_IF_KNOWN} crystals in its place.`;
    return known ? { ...card, rule, aside: "" } : card;
  });
}
