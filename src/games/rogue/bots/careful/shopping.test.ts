import { expect, test } from "vitest";
import { CONTENT } from "../../content/allContent.ts";
import { scenario } from "../../testing/scenario.ts";
import { itemWorth } from "./itemWorth.ts";
import { planShopping } from "./shopping.ts";

function shopAfter(level: number, own, prices: Record<string, number> = {}, rerollPrice = null) {
  const { view } = scenario({ board: "X* / ..", ruleset: "descent", level }).play("a1");
  const offers = Object.entries(prices).map(([item, price]) => ({ item, price, sold: false }));
  return { ...view, ...own, shop: { offers, rerollPrice, next: null } };
}

const plan = (view) => planShopping(view, view.shop);

test("it has an estimate for everything that is sold", () => {
  const view = shopAfter(1, {});
  const sold = [...CONTENT.tiles.filter(({ kind }) => kind === "shop"), ...CONTENT.relics];
  expect(sold.map(({ id }) => id).filter((id) => !Number.isFinite(itemWorth(view, id)))).toEqual([]);
});

test("it buys a Diamond while there is time to earn it back", () => {
  expect(plan(shopAfter(1, { gold: 10 }, { diamond: 10 }))).toEqual({ type: "buy", item: "diamond" });
  expect(plan(shopAfter(7, { gold: 10 }, { diamond: 10 }))).toEqual({ type: "proceed" });
});

test("it keeps 10 gold for the Cheapskate", () => {
  const magnet = { magnet: 7 };
  expect(plan(shopAfter(6, { gold: 12 }, magnet)).type).toBe("buy");
  expect(plan(shopAfter(6, { gold: 12, relics: ["cheapskate"] }, magnet)).type).toBe("proceed");
});

test("it rerolls a bare shelf only if it could pay for what comes", () => {
  expect(plan(shopAfter(3, { gold: 40 }, {}, 7)).type).toBe("reroll");
  expect(plan(shopAfter(3, { gold: 8 }, {}, 7)).type).toBe("proceed");
});
