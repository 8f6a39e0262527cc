import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, id, listOrNone, named, resists, text } from "./basics.ts";
import { effectSchema, payloadSchema } from "./effects.ts";
import { perkSchema } from "./perks.ts";
import { gains } from "./story.ts";
import { MOTIONS, SLOTS, STATS } from "./vocabulary.ts";

/** What equipment, a trophy, a passive skill or a fortune changes about the hero. */
export const bonusSchema = z.strictObject({
  stats: z.optional(z.partialRecord(z.enum(STATS), z.int())),
  resists: z.optional(resists),
  /** Percent added to the power of spells that hold a rune. */
  boosts: z.optional(z.record(id, z.int())),
  /** Mana taken off the cost of spells that hold a rune. */
  savings: z.optional(z.record(id, z.int())),
  perks: z.optional(z.array(perkSchema)),
});
export type Bonus = z.infer<typeof bonusSchema>;

const goods = { ...named, color, value: count };

export const itemSchema = z.discriminatedUnion("kind", [
  /** An action in a fight. If it restores HP or mana, it can be drunk outside one too. */
  z.strictObject({ ...goods, kind: z.literal("consumable"), effects: z.array(effectSchema) }),
  /** Opened or read outside a fight. */
  z.strictObject({ ...goods, kind: z.literal("bundle"), gains }),
  z.strictObject({ ...goods, kind: z.literal("equipment"), slot: z.enum(SLOTS), bonus: bonusSchema }),
  z.strictObject({ ...goods, kind: z.literal("stone"), rune: id }),
  /** For a door or a story. No merchant takes one. */
  z.strictObject({ ...named, color, kind: z.literal("key") }),
]);
export type Item = z.infer<typeof itemSchema>;

/** Amounts are for a might of 100. */
const techniqueSchema = z.strictObject({
  name: text,
  /** The skill XP at which the skill becomes this. */
  xp: count,
  stamina: count,
  effects: z.array(effectSchema),
});
export type Technique = z.infer<typeof techniqueSchema>;

export const skillSchema = z.strictObject({
  ...named,
  /** Its place in the tree: a column from 0 to 4, and a row from 0 down. */
  x: count,
  y: count,
  /** Any one of these opens it. */
  after: listOrNone(id),
  points: count,
  motion: z._default(z.enum(MOTIONS), "slash"),
  /** An active skill has these, in rising order from 0 XP. A passive one has a bonus instead. */
  techniques: listOrNone(techniqueSchema),
  bonus: z.optional(bonusSchema),
});
export type Skill = z.infer<typeof skillSchema>;

/** A lasting blessing or curse. */
export const fortuneSchema = z.strictObject({
  ...named,
  ill: z.optional(z.boolean()),
  untilRest: z.optional(z.boolean()),
  bonus: bonusSchema,
});

/** What a boss leaves. The hero keeps it for good, and it takes no room in the bag. */
export const trophySchema = z.strictObject({
  ...named,
  color,
  bonus: bonusSchema,
  /** A rune without which it is of little use. Its card says so to a hero who lacks it. */
  rune: z.optional(id),
  /** It comes too late for this game, and is for the start of the next. */
  heirloom: z.optional(z.boolean()),
});

/** What crystals can add to an action. The first in a fight costs 1, the next 2, and so on. */
export const overchargeSchema = z.strictObject({
  ...named,
  /** Percent added to the action's power. */
  power: z._default(count, 0),
  adds: listOrNone(payloadSchema),
});
