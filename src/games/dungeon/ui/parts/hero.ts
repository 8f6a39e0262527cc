import robe from "icon:game-icons/robe";

export const HERO_LOOK = { glyph: robe, color: "var(--hero)" };
