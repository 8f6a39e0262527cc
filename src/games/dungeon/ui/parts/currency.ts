import crystal from "icon:game-icons/crystal-cluster";
import coins from "icon:game-icons/two-coins";

export const GOLD = { glyph: coins, color: "var(--accent)", tip: "Gold, for merchants." };
export const CRYSTALS = {
  glyph: crystal,
  color: "var(--crystal)",
  tip: "Crystals, for forging spells and for overcharging.",
};
