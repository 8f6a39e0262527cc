import { expect, test } from "vitest";
import { shadowOver } from "./shadows.ts";

const rule = (kind, mana, stamina, always = true) => ({ action: { ref: { kind }, mana, stamina }, always });

test.each([
  ["a spell under one that costs no more", rule("spell", 5, 0), rule("spell", 5, 0), 1],
  ["anything under the basic attack", rule("attack", 0, 0), rule("skill", 0, 4), 1],
  ["a cheaper spell, which is cast when mana runs low", rule("spell", 8, 0), rule("spell", 5, 0), undefined],
  ["a skill under a spell", rule("spell", 5, 0), rule("skill", 0, 4), undefined],
  ["a rule under one with a condition", rule("spell", 2, 0, false), rule("spell", 5, 0), undefined],
  ["a rule under an item, which runs out", rule("item", 0, 0), rule("spell", 5, 0), undefined],
  ["a rule under a spell in reserve", { action: undefined, always: true }, rule("spell", 5, 0), undefined],
])("%s", (_, first, second, shadow) => {
  expect(shadowOver([first, second], 1)).toBe(shadow);
  expect(shadowOver([first, second], 0)).toBeUndefined();
});
