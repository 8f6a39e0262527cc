import type { Content } from "../rules/content.ts";
import { CHALLENGE_TILES } from "./challengeTiles.ts";
import { CLASSIC } from "./classic.ts";
import { CORE_TILES } from "./coreTiles.ts";
import { DESCENT } from "./descent.ts";
import { DESCENT_CHALLENGES, DESCENT_RELICS, DESCENT_TILES } from "./descentItems.ts";
import { RELICS } from "./relics.ts";
import { SHOP_TILES } from "./shopTiles.ts";

export const CONTENT: Content = {
  tiles: [...CORE_TILES, ...SHOP_TILES, ...DESCENT_TILES, ...CHALLENGE_TILES, ...DESCENT_CHALLENGES],
  relics: [...RELICS, ...DESCENT_RELICS],
  rulesets: [CLASSIC, DESCENT],
  startingLives: 3,
  shop: {
    tileOffers: 3,
    relicOffers: 2,
    relicPrice: 15,
    rarities: {
      common: { name: "Common", price: 5, weight: 8 },
      uncommon: { name: "Uncommon", price: 7, weight: 5 },
      rare: { name: "Rare", price: 10, weight: 3 },
      veryRare: { name: "Very Rare", price: 10, weight: 2 },
    },
  },
};
