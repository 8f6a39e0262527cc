import { sum } from "#kernel/numbers.ts";
import { SAVINGS_KEPT } from "../../content/descent/levelRules.ts";
import { LEARNERS_KIT } from "../../data/progress.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import type { ShopView, View } from "../../rules/view.ts";

const GREETINGS = [
  "Honest scales, friend. Heavy feather.",
  "Gold that you keep pays tolls. Gold that you spend finds more.",
  "You smell of lamp oil and poor decisions. Welcome!",
  "Three of a family, friend. Relics are happier together.",
  "I never go near the mines myself. That is what customers are for.",
  "Mind the candle. It is the only hat I have.",
  "The rich ore sits by the big numbers. So do the undertakers.",
  "Alive! And I had already priced your boots.",
  "Everything here was left to me by a satisfied customer.",
  "Read the signs before you pick a door. The last one didn’t.",
  "Deeper, is it? I’ll take the stairs and meet you there.",
];
const THANKS = [
  "A fine choice. They all are.",
  "No refunds. No one has ever come back for one.",
  "Wear it in good health. Briefly, if need be.",
];

/** What Uncle Tallow says. About an item that the player is eyeing, it is what the card has no room for. */
export function patter(
  book: Rulebook,
  view: View,
  { offers, credit }: ShopView,
  eyed: string | undefined,
): string {
  const item = book.items.get(eyed ?? "");
  const { relicMarkup } = book.ruleset.shop;
  if (item?.kind === "relic" && relicMarkup)
    return "One relic at this price, and the next costs more. I know a collector when I see one.";
  if (item?.kind === "shop") return "I hide one on every later board. It works when you dig it up.";
  if (item?.kind === "tool") return "A tool burns no oil, and is ready again on every level.";
  if (item?.kind === "relic") return "A relic works by itself, for the rest of the run.";

  const isLast = view.expedition && view.level === view.levelCount - 1;
  if (isLast && view.gold > SAVINGS_KEPT)
    return `The Forger will leave you ${SAVINGS_KEPT} gold, friend. Better that I have the rest.`;
  const sold = offers.filter((offer) => offer.sold).length;
  if (sold > 0) return THANKS[(view.level + sold) % THANKS.length] ?? "";
  if (view.level === 1 && view.setup.kit === LEARNERS_KIT)
    return "Relics work by themselves, and three of a family earn a bonus. Buy or save, then pick a door.";
  if (view.plan.boss)
    return `You got past ${view.plan.boss.replace("The", "the")}! And I had bet good money against you.`;
  if (isLast) return "Nobody lends at the last toll. Pay it in full, debts and all, or stay down there.";
  if (view.gold < 0 && view.gold + credit <= 0)
    return "I don’t sell to debtors, friend. Dig yourself out first.";
  if (offers.every(({ refusal }) => refusal)) return "Looking is free. Bring more gold next time.";
  return (
    GREETINGS[(view.level + sum([...view.seed].map((letter) => letter.charCodeAt(0)))) % GREETINGS.length] ??
    ""
  );
}
