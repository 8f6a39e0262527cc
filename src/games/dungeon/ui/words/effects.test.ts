import { expect, test } from "vitest";
import { effectSchema } from "../../rules/content/effects.ts";
import { describeEffects } from "./effects.ts";

const fire = { do: "damage", amount: 6, element: "fire" };
const burn = { do: "status", status: "burn", stacks: 2 };
const mend = { do: "heal", on: "self", amount: 4 };

test.each([
  [[{ do: "mana", on: "allies", amount: 4 }], "Restores 4 mana."],
  [[burn, burn, { ...burn, on: "all" }], "Lays 4 Burn; also lays 2 Burn on every foe."],
  [[burn, { ...burn, status: "poison" }], "Lays 2 Burn and 2 Poison."],
  [[mend, { ...mend, amount: 3 }], "Heals 7 HP."],
  [[fire, burn, mend], "Deals 6 fire damage, lays 2 Burn and heals 4 HP."],
  [
    [
      { ...fire, on: "all" },
      { ...burn, on: "all" },
    ],
    "Deals 6 fire damage and lays 2 Burn on every foe.",
  ],
  [[{ ...fire, hits: 3, pierce: 2 }], "Deals 3 × 6 fire damage (through 2 plating)."],
  [
    [{ do: "ward", amount: 9, payload: [burn] }],
    "Gives you 9 Ward. Whenever that is struck, it lays 2 Burn.",
  ],
  [[{ do: "ward", amount: 9 }], "Gives you 9 Ward."],
  [
    [{ do: "trap", fuse: 2, payload: [fire] }],
    "Sets a trap that springs after 1 round. It deals 6 fire damage.",
  ],
  [
    [mend, { do: "summon", hp: 5, turns: 3, payload: [fire] }],
    "Heals 4 HP. Summons a creature with 5 HP for 3 turns. Each turn it deals 6 fire damage.",
  ],
  [
    [{ do: "imbue", attacks: 2, element: "fire", payload: [burn] }],
    "Your next 2 weapon attacks deal fire damage. Each also lays 2 Burn.",
  ],
])("effects are put into words, case %#", (effects, words) => {
  expect(describeEffects(effects.map((effect) => effectSchema.parse(effect)))).toBe(words);
});
