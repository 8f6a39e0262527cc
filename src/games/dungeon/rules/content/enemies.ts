import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, id, listOrNone, narrativeStats, resists, text } from "./basics.ts";
import { payloadSchema } from "./effects.ts";
import { gains, needs } from "./story.ts";
import { MOTIONS } from "./vocabulary.ts";

const payload = listOrNone(payloadSchema);

const moveSchema = z.strictObject({
  name: text,
  motion: z.enum(MOTIONS),
  /** None makes it a wind-up. */
  payload,
  /** Tactics can watch for it. */
  heavy: z.optional(z.boolean()),
  /** Passed over unless this holds. `conjured` is any summon, trap, ward or weapon spell of the hero's. */
  if: z.optional(z.enum(["hurt", "alone", "allyHurt", "ailing", "conjured", "heroHasMana"])),
});
export type Move = z.infer<typeof moveSchema>;

export const stanceSchema = z.strictObject({
  /** Made in this order, round and round. At least one has no `if`. */
  moves: z.array(moveSchema).check(z.minLength(1)),
  resists: z.optional(resists),
  /** Statuses that do not take. */
  immune: z.optional(z.array(id)),
  /** Taken off every blow, down to 1. Ailments go under it. */
  plating: z.optional(count),
  /** Percent of the hero's own damage and ailments that comes back. Summons, traps and wards get past. */
  mirror: z.optional(count),
  /** Mana that the hero loses each round. */
  drain: z.optional(count),
  /** Ends every foe's ailments each round, before they bite. */
  cleanse: z.optional(z.boolean()),
  /** Resistance gained to an element that hits it, and lost to each that does not. A new phase forgets it, unless `kept`. */
  adapt: z.optional(z.strictObject({ gain: count, fade: count, kept: z.optional(z.boolean()) })),
  /** Absorbs all damage and regrows each round, unless broken within one. Then it is down for some rounds. */
  shield: z.optional(z.strictObject({ amount: count, downFor: count })),
  /** HP healed each round, but never back past the start of its phase. */
  regen: z.optional(count),
  /** HP healed for each stack of an ailment that it washes off. */
  feeds: z.optional(count),
  /** Summons, traps and wards lose a percent of their damage and all of their ailments, and leave a status on it. */
  brittle: z.optional(z.strictObject({ percent: count, status: id, stacks: count })),
});
export type Stance = z.infer<typeof stanceSchema>;

export const enemySchema = z.extend(stanceSchema, {
  id,
  name: text,
  color,
  faction: id,
  /** What the player sees before the fight. It hints, and gives no numbers. */
  look: text,
  hp: count,
  narrativeStats,
  /** How it meets a hero with a certain name. `self` in the payload is the enemy. */
  greetings: listOrNone(z.strictObject({ needs, text, payload })),
  /** Happens as it falls. */
  dying: z.optional(z.strictObject({ name: text, payload })),
  /** Each starts below a percent of HP, and is a whole stance: it keeps nothing of the one before. */
  phases: listOrNone(z.extend(stanceSchema, { below: count, text, payload })),
  xp: count,
  gold: count,
  crystals: z._default(count, 0),
  loot: listOrNone(z.strictObject({ item: id, percent: count })),
  /** Needed by one whose Traits make it yield. The gains come the first time only. */
  plea: z.optional(z.strictObject({ text, spared: gains, slain: gains })),
});
export type Enemy = z.infer<typeof enemySchema>;
