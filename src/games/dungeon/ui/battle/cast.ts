import { HERO_UID } from "../../rules/battle/start.ts";
import type { Source } from "../../rules/state/battle.ts";
import type { BattleView, FoeView } from "../../rules/view/battleView.ts";
import type { View } from "../../rules/view/view.ts";
import { glyphOf } from "../glyphs.ts";
import { HERO_LOOK } from "../parts/hero.ts";
import type { Actor } from "../stage/script.ts";
import { sourceColor } from "../words/colors.ts";

export const HERO: Actor = { id: HERO_UID, role: "hero", size: 1, ...HERO_LOOK };

interface Looks {
  icon: string;
  color: string;
  size: number;
  flipped?: boolean | undefined;
}

export function actorOf(
  id: string,
  role: Actor["role"],
  { icon, color, size, flipped = false }: Looks,
): Actor {
  return { id, role, glyph: glyphOf(icon), color, size, flipped };
}

export function summonActor(uid: string, source: Source): Actor {
  return actorOf(uid, "summon", { icon: source.icon, color: sourceColor(source), size: 0.55 });
}

function foeActor(foe: FoeView): Actor {
  return {
    ...actorOf(foe.uid, "foe", foe),
    kneeling: foe.out === "yielded",
    traps: foe.traps.map(({ source }) => sourceColor(source)),
    ...((foe.shield > 0 || foe.ward > 0) && { bubble: foe.shield > 0 ? "var(--accent)" : foe.color }),
  };
}

export type Sides = Pick<BattleView, "hero" | "summons" | "foes">;

/** Both sides, before a fight has begun. */
export function standoffIn({ hero, sheet, stamina, room }: View): Sides {
  const { name, hp, mana, crystals, bag } = hero;
  const { maxHp } = sheet.stats;
  return {
    hero: {
      side: "hero",
      uid: HERO_UID,
      name,
      hp,
      maxHp,
      mana,
      stamina,
      crystals,
      bag,
      ward: 0,
      statuses: {},
    },
    summons: [],
    foes: room.foes,
  };
}

export function castOf({ hero, summons, foes }: Sides): Actor[] {
  const champion: Actor = {
    ...HERO,
    ...(hero.ward > 0 && { bubble: hero.thorns ? sourceColor(hero.thorns.source) : HERO.color }),
    ...(hero.imbue && { gleam: sourceColor(hero.imbue.source) }),
  };
  return [
    ...(hero.hp > 0 ? [champion] : []),
    ...summons.map(({ uid, source }) => summonActor(uid, source)),
    ...foes.filter(({ out }) => !out || out === "yielded").map(foeActor),
  ];
}
