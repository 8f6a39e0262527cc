import { buyGear, sellSpares, stockUp, type Taste, unpack } from "../habits/packing.ts";
import { goTo, visit } from "../habits/walking.ts";
import type { Seat } from "../Seat.ts";

export const TASTE: Taste = {
  stats: {
    maxHp: 0.9,
    maxMana: 0.2,
    maxStamina: 2,
    might: 1,
    power: 0.4,
    armour: 12,
    manaRegen: 3,
    staminaRegen: 12,
  },
  runes: { bolt: 0.4 },
};

/** How many of each it wants for a great fight. Together they fill the bag. */
const HOARD: Readonly<Record<string, number>> = {
  "lamp-oil": 2,
  "bottled-winter": 2,
  "greater-healing-draught": 4,
  "healing-draught": 4,
  "sentrys-coffee": 4,
  "marksmans-drops": 2,
  "masons-milk": 1,
  "flash-powder": 1,
};
const MOST_TRIPS = 30;

/** Goes round every merchant that it knows, waiting for fresh stock, until a whole day brings nothing. */
export function hoard(seat: Seat): void {
  const keeps = (id: string): boolean => id in HOARD || seat.book.items.get(id).kind === "key";
  unpack(seat, TASTE);
  if (sellSpares(seat, keeps)) buyGear(seat, TASTE, 1);

  for (let trip = 0, idle = 0; trip < MOST_TRIPS && idle < 2; trip++) {
    const { gold } = seat.view.hero;
    for (const { id } of seat.view.map.filter(({ seen }) => seen?.type === "merchant").reverse()) {
      if (!goTo(seat, id)) continue;
      for (const [item, count] of Object.entries(HOARD)) stockUp(seat, item, count);
      // Potions come first, and take two days to gather.
      if (trip < 3) continue;
      while (seat.send({ type: "buy", item: "crystal-pouch" })) unpack(seat, TASTE);
    }
    idle = trip < 3 || seat.view.hero.gold < gold ? 0 : idle + 1;
    if (visit(seat, "rest")) seat.send({ type: "rest", until: trip % 2 === 0 ? "dusk" : "dawn" });
  }
}
