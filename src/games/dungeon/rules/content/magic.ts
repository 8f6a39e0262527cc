import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { element, id, listOrNone, named, text } from "./basics.ts";
import { effectSchema, payloadSchema } from "./effects.ts";
import { DELIVERIES } from "./vocabulary.ts";

/** Percent of a payload's immediate part (damage, healing), and of its statuses. */
const balance = { impact: count, lasting: count };
const byRank = <T extends z.ZodMiniType>(item: T): z.ZodMiniTuple<[T, T, T], null> =>
  z.tuple([item, item, item]);

const shapeSchema = z.strictObject({
  delivery: z.enum(DELIVERIES),
  /** The last word of a spell's name. */
  noun: text,
  /** Joined to the essence in place of the noun, in a name that would be too long: the "ling" of "Emberling". */
  suffix: text,
  /** Whether a name leaves the noun out once it has two words without it. */
  implied: z.optional(z.boolean()),
  icon: id,
  text,
  mana: count,
  ...balance,
  /** What a ward absorbs, or a summon's HP. */
  body: z._default(count, 0),
  /** A trap's fuse, a summon's turns, or how many attacks a weapon spell lasts. */
  span: z._default(count, 0),
});
export type Shape = z.infer<typeof shapeSchema>;

const essenceSchema = z.strictObject({
  ...named,
  kind: z.literal("essence"),
  element,
  /** The word that it adds to a spell's name, by rank. */
  prefixes: byRank(text),
  payload: z.array(payloadSchema),
  /** It is inside the starting spell, and is no rune that can be found or forged with. */
  innate: z.optional(z.boolean()),
});
export type Essence = z.infer<typeof essenceSchema>;

const formSchema = z.extend(shapeSchema, { ...named, kind: z.literal("form") });
export type Form = z.infer<typeof formSchema>;

const modifierSchema = z.strictObject({
  ...named,
  kind: z.literal("modifier"),
  adjective: text,
  ...balance,
  manaPercent: count,
  adds: listOrNone(payloadSchema),
  /** The spell happens again next turn, at this percent. */
  echo: z.optional(count),
  /** The runes that it will not share a spell with, and why. */
  clashes: z._default(z.record(id, text), {}),
});
export type Modifier = z.infer<typeof modifierSchema>;

/** Joins two spells. The first is cast as it is, and readies the second, which goes off by itself. */
const triggerSchema = z.strictObject({
  ...named,
  kind: z.literal("trigger"),
  /** `expired` is when nothing is left of the first spell. */
  when: z.enum(["expired", "struck", "kill"]),
  /** How often the held spell can go off in one fight. */
  times: count.check(z.minimum(1)),
  /** The percent of the held spell's mana that is paid as it goes off. */
  manaPercent: count,
});
export type Trigger = z.infer<typeof triggerSchema>;

export const runeSchema = z.discriminatedUnion("kind", [
  essenceSchema,
  formSchema,
  modifierSchema,
  triggerSchema,
]);
export type Rune = z.infer<typeof runeSchema>;

/** Any spell made of exactly these runes, at any rank, takes this name and gains these effects. */
export const secretSchema = z.strictObject({
  ...named,
  runes: z.array(id).check(z.minLength(2)),
  /** What the journal shows until it is found. */
  riddle: text,
  /** Joins the payload, wherever the form takes that. */
  adds: listOrNone(payloadSchema),
  /** Happens as it is cast. */
  also: listOrNone(effectSchema),
  manaPercent: z._default(count, 100),
});
export type Secret = z.infer<typeof secretSchema>;

export const UNLOCKS = ["twinForm", "topRank", "thirdEssence"] as const;

export const grammarSchema = z.strictObject({
  /** The shape of a spell with no form rune. */
  bare: shapeSchema,
  ranks: byRank(z.strictObject({ power: count, manaPercent: count, crystals: count })),
  /** Percent that each essence keeps when a spell has one, two or three. */
  blend: byRank(count),
  /** Percent of its power, and of its cost, that each form keeps when a spell has two. */
  twin: count,
  /** Percent added for a rune that is inside a spell twice, and again for three times. */
  depth: count,
  /** How many crystals a rune stone stands in for. */
  stoneWorth: count,
  /** In rising order. `power` is the percent that a rune at this milestone adds, shared among a spell's runes. */
  milestones: z.array(z.strictObject({ name: text, at: count, power: count, unlocks: z.enum(UNLOCKS) })),
  /** Affinity for one cast at the dummy, where a real fight gives 1. */
  dummyAffinity: count,
});
