import type { Rule } from "../../rules/state/tactics.ts";
import { buyGear, onSale, sellSpares, stockUp, type Taste, unpack } from "../habits/packing.ts";
import { ruleFor } from "../habits/rules.ts";
import type { Seat } from "../Seat.ts";
import { type Answer, recipesOf } from "./answers.ts";

const HEALING = ["greater-healing-draught", "healing-draught"];
const MANA = ["greater-mana-draught", "mana-draught"];
const LEAST_GAIN = 8;

export const POTION_RULES: readonly Rule[] = [
  ...HEALING.map((item) => ruleFor("item", item, { if: "hpBelow", value: 30 })),
  ...MANA.map((item) => ruleFor("item", item, { if: "manaBelow", value: 10 }, { if: "fromRound", value: 4 })),
];

export function tasteFor(answer: Answer): Taste {
  const recipes = recipesOf(answer);
  const runes: Record<string, number> = {};
  for (const rune of recipes.flat()) runes[rune] = (runes[rune] ?? 0) + 1 / recipes.length;
  const steel = answer.some((line) => "skill" in line && line.skill === "flurry") ? 1 : 0.15;
  const stats = { maxHp: 0.9, maxMana: 0.8, armour: 9, manaRegen: 9, power: 1.15 - steel };
  return { runes, stats: { ...stats, might: steel, maxStamina: steel, staminaRegen: 12 * steel } };
}

/** Missing runes first, then two potions of each kind, then equipment. */
export function shop(seat: Seat, answer: Answer): void {
  const { items } = seat.book;
  const keeps = (id: string): boolean =>
    [...HEALING, ...MANA].includes(id) || ["stone", "key"].includes(items.get(id).kind);
  if (!sellSpares(seat, keeps)) return;

  const missing = recipesOf(answer)
    .flat()
    .filter((rune) => !seat.view.hero.runes.includes(rune));
  for (const item of onSale(seat).map((id) => items.get(id)))
    if (item.kind === "stone" && missing.includes(item.rune)) seat.send({ type: "buy", item: item.id });
  for (const count of [1, 2]) {
    for (const kinds of [HEALING, MANA]) {
      const item = kinds.find((kind) => onSale(seat).includes(kind));
      if (item && seat.view.hero.bag.filter((id) => kinds.includes(id)).length < count)
        stockUp(seat, item, count);
    }
    if (count === 1) buyGear(seat, tasteFor(answer), LEAST_GAIN);
  }
  unpack(seat, tasteFor(answer));
}

/** A potion costs no turn outside a fight, so it drinks whatever would not be wasted. */
export function topUp(seat: Seat): void {
  for (const id of seat.view.hero.bag) {
    const item = seat.book.items.get(id);
    const [effect] = item.kind === "consumable" ? item.effects : [];
    const { hero, sheet } = seat.view;
    const fits =
      (effect?.do === "heal" && effect.amount <= sheet.stats.maxHp - hero.hp) ||
      (effect?.do === "mana" && effect.amount <= sheet.stats.maxMana - hero.mana);
    if (fits) seat.send({ type: "useItem", item: id });
  }
}
