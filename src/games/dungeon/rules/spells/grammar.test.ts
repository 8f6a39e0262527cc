import { describe, expect, test } from "vitest";
import { readRecipe } from "../../testing/notation.ts";
import { EVERY_RUNE, Scenario } from "../../testing/scenario.ts";

const spellFrom = (recipe, hero = {}) =>
  new Scenario({ spells: [recipe], hero: { runes: EVERY_RUNE, ...hero } }).view.spells[1];

/** As in `fire 20, burn 4` and `trap 2 [fire 30]`. Whom it is for is left out if that is the target. */
function describeEffects(effects) {
  return effects
    .map(({ do: what, on, payload, ...rest }) => {
      const { element, status, ...numbers } = rest;
      const name =
        what === "damage" || what === "status" ? (element ?? status) : [what, element].join(" ").trim();
      const words = [
        name,
        ...Object.values(numbers),
        on !== "target" && on,
        payload && `[${describeEffects(payload)}]`,
      ];
      return words.filter(Boolean).join(" ");
    })
    .join(", ");
}

describe("a recipe has a name, a cost in mana and effects", () => {
  test.each([
    ["ember+bolt", "Ember Bolt", 10, "fire 20, burn 4"],
    ["ember+mist", "Ember Mist", 10, "fire 10 all, burn 4 all"],
    ["bloom+mist", "Bloom Mist", 10, "heal 10 allies"],
    ["ember+ward", "Ember Ward", 10, "ward 12 [fire 20, burn 4]"],
    ["ember+snare", "Ember Snare", 10, "trap 2 [fire 30, burn 4]"],
    ["ember+familiar", "Ember Familiar", 10, "summon 14 3 [fire 20, burn 4]"],
    ["ember+edge", "Ember Edge", 10, "imbue fire 2 [fire 20, burn 4]"],
    ["ember+linger", "Creeping Ember Hex", 2, "burn 6"],
    ["ember+bolt+linger", "Creeping Ember", 10, "burn 12"],
    ["venom+bolt+linger", "Creeping Venom", 10, "poison 10"],
    ["ember+bolt+siphon", "Thirsty Ember", 5, "fire 20, burn 4, mana 3 self"],
    ["ember+bolt+surge", "Surging Ember", 10, "fire 20, detonate fire 3"],
    ["ember+frost+bolt", "frost1 Ember", 10, "fire 10, burn 2, frost 10, chill 1"],
    ["bloom+bolt", "Mend", 20, "heal 20 self, heal 5 self, cleanse self"],
    ["(ember+bolt)+frost", "frost2 Ember", 12, "fire 15, burn 3, frost 15, chill 1"],
    ["(ember+bolt)+ember", "fire2 Ember", 12, "fire 33, burn 7"],
    ["(ember+bolt)+mist", "fire2 Ember Mist", 12, "fire 15 all, burn 6 all"],
    ["(bloom+bolt)+bloom", "life2 Mend", 24, "heal 33 self, heal 8 self, cleanse self"],
    [
      "(frost+bolt)+(frost+snare)",
      "frost2 Frost Bolt-Snare",
      12,
      "frost 17, chill 2, trap 2 [frost 25, chill 2]",
    ],
    ["((ember+bolt)+ember)+ember", "fire3 Ember", 15, "fire 48, burn 10"],
  ])("%s is %s", (recipe, name, mana, effects) => {
    const spell = spellFrom(recipe);
    expect([spell.source.name, spell.mana, describeEffects(spell.effects)]).toEqual([name, mana, effects]);
    expect(spell.recipe).toEqual(readRecipe(recipe));
  });
});

describe("an Ember Bolt", () => {
  test.each([
    ["short of a milestone", { affinity: { ember: 3 } }, 10, 0, "fire 20, burn 4"],
    ["with a milestone in one of its two runes", { affinity: { ember: 4 } }, 10, 1, "fire 22, burn 4"],
    ["mastered in both", { affinity: { ember: 20, bolt: 20 } }, 10, 3, "fire 32, burn 6"],
    ["from a wand", { equipment: { mainHand: "wand" } }, 6, 0, "fire 30, burn 6"],
    ["under a curse", { fortunes: ["hexed"] }, 10, 0, "fire 10, burn 2"],
  ])("%s", (_, hero, mana, tier, effects) => {
    const spell = spellFrom("ember+bolt", hero);
    expect([spell.mana, spell.source.tier, describeEffects(spell.effects)]).toEqual([mana, tier, effects]);
  });
});
