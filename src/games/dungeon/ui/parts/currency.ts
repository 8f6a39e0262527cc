import crystal from "icon:game-icons/crystal-cluster";
import coins from "icon:game-icons/two-coins";

export const GOLD = { glyph: coins, color: "var(--accent)" };
export const CRYSTALS = { glyph: crystal, color: "var(--crystal)" };
