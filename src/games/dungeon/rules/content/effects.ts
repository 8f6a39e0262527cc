import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, element, id, listOrNone, named, text } from "./basics.ts";

/** Seen from whoever acts: `all` is every opponent, and `neediest` the most hurt on its own side. */
const on = z._default(z.enum(["target", "all", "self", "allies", "neediest"]), "target");

const PAYLOADS = [
  z.strictObject({
    do: z.literal("damage"),
    on,
    amount: count,
    element: z._default(element, "physical"),
    hits: z.optional(count.check(z.maximum(10))),
    /** Points of plating that it ignores. */
    pierce: z.optional(count),
    /** Percent of the damage that heals the attacker. */
    leech: z.optional(count),
  }),
  z.strictObject({ do: z.literal("status"), on, status: id, stacks: count }),
  /** `drain` takes mana away, and `steal` gold, which comes back if the thief falls. */
  z.strictObject({ do: z.enum(["heal", "shelter", "mana", "stamina", "drain", "steal"]), on, amount: count }),
  /** Uses up the target's ailments, for damage. */
  z.strictObject({ do: z.literal("detonate"), on, perStack: count, element: z.optional(element) }),
  /**
   * `cleanse` ends ailments. `dispel` ends boons and wards, and the hero's summons, traps and weapon spell.
   * `knockback` sends a foe to the rear, and it loses the move that it had ready.
   */
  z.strictObject({ do: z.enum(["cleanse", "dispel", "knockback"]), on }),
  /** Brings another enemy into the fight, if there is room. It gives no reward. */
  z.strictObject({ do: z.literal("call"), on, enemy: id }),
] as const;

/** Something that happens at once. `shelter` is a plain ward, which absorbs that much damage. */
export const payloadSchema = z.discriminatedUnion("do", PAYLOADS);
export type Payload = z.infer<typeof payloadSchema>;

const payload = listOrNone(payloadSchema);

/** A payload, or one of the hero's four ways to keep a payload for later. */
export const effectSchema = z.discriminatedUnion("do", [
  ...PAYLOADS,
  /** Absorbs damage, and answers each blow with the payload while it lasts. */
  z.strictObject({ do: z.literal("ward"), amount: count, payload }),
  /** Springs on the target's turn after `fuse` turns, and sets off the other traps at its feet. */
  z.strictObject({ do: z.literal("trap"), fuse: count, payload }),
  z.strictObject({ do: z.literal("summon"), hp: count, turns: count, payload }),
  /** The next weapon attacks deal this element instead of physical damage, and add the payload. */
  z.strictObject({ do: z.literal("imbue"), attacks: count, element, payload }),
]);
export type Effect = z.infer<typeof effectSchema>;

const statusStacks = z.strictObject({ status: id, stacks: count });

export const statusSchema = z.strictObject({
  ...named,
  /** As in "target is Burning". */
  adjective: text,
  color,
  /** Ailments can be cleansed, mirrored and detonated. Marks cannot. Boons can be dispelled. */
  kind: z.enum(["ailment", "mark", "boon"]),
  element: z.optional(element),
  /** Whether more power lays more stacks. */
  scales: z.optional(z.boolean()),
  max: count,
  /** How many stacks go at the end of each round. An ailment that never fades ends only with a phase. */
  fades: z.enum(["one", "third", "half", "never"]),
  /** Each stack is a point of this at the end of each round. */
  ticks: z.optional(z.enum(["damage", "heal"])),
  /** Percent on damage dealt, percent on blows taken, and points of plating: each for every stack. */
  dealt: z.optional(z.int()),
  taken: z.optional(z.int()),
  plating: z.optional(z.int()),
  /** Percent mirrored, however many stacks. */
  mirror: z.optional(count),
  /** The bearer mirrors nothing. */
  dulls: z.optional(z.boolean()),
  /** Weapon attacks deal this percent more, and ignore resistance. */
  exposes: z.optional(count),
  /** The bearer loses a turn for each stack. */
  skips: z.optional(z.boolean()),
  /** At `max` it turns into this. */
  peaks: z.optional(statusStacks),
  /** Laid when a lost turn ends it. */
  leaves: z.optional(statusStacks),
  /** A status that cannot be laid while this one lasts. */
  bars: z.optional(id),
});
export type Status = z.infer<typeof statusSchema>;

/** Set off when `element` meets `status`, if some other action laid it. The status is used up. */
export const reactionSchema = z.strictObject({
  ...named,
  color,
  status: id,
  element,
  /** Damage for each stack, in tenths. No foe adapts to it. */
  tenthsPerStack: count,
  /** Whether the other foes take that damage as well. */
  spreads: z.optional(z.boolean()),
  payload,
});
