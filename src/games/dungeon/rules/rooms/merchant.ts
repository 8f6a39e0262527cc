import { removeOne } from "#kernel/lists.ts";
import { clamp } from "#kernel/numbers.ts";
import { type Refusal, refuse } from "#kernel/refusal.ts";
import type { Item } from "../content/belongings.ts";
import { BAG_FULL, hasRoom, inBag, receive } from "../hero/bag.ts";
import { applyGains } from "../hero/gains.ts";
import { gameDayOf, timeOf } from "../state/clock.ts";
import { type Game, isClear, roomOf, type Turn, type Verdict, visitOf } from "../state/Turn.ts";

/** Percents of an item's value. A trade-in is worth less than the lowest price, so no loop of deals makes gold. */
export const RATES = { sale: 40, tradeIn: 60, mostDiscount: 30 } as const;

export interface Offer {
  item: string;
  price: number;
  left: number;
}

function shareOf(item: Item, percent: number): number {
  return item.kind === "key" ? 0 : (item.value * percent) / 100;
}

export function salePrice(item: Item): number {
  return Math.floor(shareOf(item, RATES.sale));
}

export function tradeInWorth(item: Item): number {
  return Math.floor(shareOf(item, RATES.tradeIn));
}

export function discountHere({ state }: Game): number {
  return clamp(state.discounts[state.room] ?? 0, -100, RATES.mostDiscount);
}

export function isShopOpen(game: Game): boolean {
  return roomOf(game).wares.length > 0 && isClear(game);
}

export function offersHere(game: Game): Offer[] {
  const { book, state } = game;
  const { sold } = visitOf(game);
  const stocked = roomOf(game).wares.filter(({ at }) => at?.includes(timeOf(state.clockMs)) ?? true);
  return stocked.map(({ item, count, unique }) => {
    const gone = sold.filter(
      (sale) => sale.item === item && (unique || sale.day === gameDayOf(state.clockMs)),
    );
    const price = Math.ceil(shareOf(book.items.get(item), 100 - discountHere(game)));
    return { item, price, left: Math.max(0, count - gone.length) };
  });
}

const NO_SHOP = refuse("not_here", "There is no merchant here.");

function handOver(turn: Turn, id: string): Item | Refusal {
  const item = inBag(turn, id);
  if ("refused" in item) return item;
  if (item.kind === "key") return refuse("not_for_sale", `No merchant will take the ${item.name}.`);
  removeOne(turn.state.hero.bag, id);
  return item;
}

export function sell(turn: Turn, id: string): Verdict {
  const item = isShopOpen(turn) ? handOver(turn, id) : NO_SHOP;
  if ("refused" in item) return item;
  applyGains(turn, [{ do: "gold", amount: salePrice(item) }]);
}

/** A trade-in counts towards the price, and no change is given. */
export function buy(turn: Turn, id: string, tradeIn: string | undefined): Verdict {
  const { hero, clockMs } = turn.state;
  if (!isShopOpen(turn)) return NO_SHOP;
  const offer = offersHere(turn).find(({ item, left }) => item === id && left > 0);
  if (!offer) return refuse("sold_out", "That is not in stock.");
  const traded = tradeIn === undefined ? undefined : handOver(turn, tradeIn);
  if (traded && "refused" in traded) return traded;

  const owed = Math.max(0, offer.price - (traded ? tradeInWorth(traded) : 0));
  if (owed > hero.gold) return refuse("too_poor", `It costs ${owed} gold, and you have ${hero.gold}.`);
  if (!hasRoom(hero)) return BAG_FULL;
  visitOf(turn).sold.push({ item: id, day: gameDayOf(clockMs) });
  applyGains(turn, [{ do: "gold", amount: -owed }]);
  receive(turn, id);
}
