// What lies beyond a first game: kits, sentences, medals and Trials.
import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { id, listOrNone, named, text } from "./basics.ts";
import { bonusSchema } from "./belongings.ts";
import { payloadSchema } from "./effects.ts";
import { stanceSchema } from "./enemies.ts";

/** A way to start. What it lists is added to what every hero starts with. Its id also names its figure. */
export const kitSchema = z.strictObject({
  ...named,
  /** The floor, counted from 0, whose boss unlocks it. Without one it is open from the start. */
  floor: z.optional(count),
  runes: listOrNone(id),
  skills: listOrNone(id),
  /** For the whole game. */
  bonus: z.optional(bonusSchema),
});
export type Kit = z.infer<typeof kitSchema>;

/** `items`: none in an elite's or a boss's fight. `repeats`: no spell in two rounds running. */
export const banSchema = z.enum(["items", "repeats"]);

/** A harder game. Each keeps the changes of those before it. */
export const sentenceSchema = z.strictObject({
  ...named,
  /** By enemy: a trick that it has in every stance that lacks it. */
  tricks: z._default(z.record(id, z.omit(stanceSchema, { moves: true })), {}),
  /** By enemy: who stands in front of it. */
  escorts: z._default(z.record(id, id), {}),
  /** Happens as any foe falls that has no such thing of its own. */
  dying: z.optional(z.strictObject({ name: text, payload: z.array(payloadSchema) })),
  bans: listOrNone(banSchema),
});
export type Sentence = z.infer<typeof sentenceSchema>;

const goalSchema = z.discriminatedUnion("is", [
  z.strictObject({ is: z.literal("within"), rounds: count }),
  /** Of maximum HP, however much is healed. */
  z.strictObject({ is: z.literal("losingAtMost"), percent: count }),
  /** No spell that holds one of these is cast. */
  z.strictObject({ is: z.literal("without"), runes: z.array(id) }),
]);
export type Goal = z.infer<typeof goalSchema>;

/** For beating the boss of a floor, counted from 0, in a certain way. */
export const medalSchema = z.strictObject({ id, name: text, icon: id, floor: count, goal: goalSchema });
export type Medal = z.infer<typeof medalSchema>;

/** One fight as a puzzle. */
export const trialSchema = z.strictObject({
  ...named,
  /** Shown when asked for. */
  hint: text,
  /** Counted from 0. It is set there, and opens once that floor's boss is beaten, so it gives nothing away. */
  floor: count,
  level: count.check(z.minimum(1)),
  runes: z.array(id),
  skills: listOrNone(id),
  trophies: listOrNone(id),
  crystals: count,
  /** One of the cast lends its name and figure. The stance is the Trial's own. */
  foe: z.extend(stanceSchema, { enemy: id, look: text, hp: count }),
  /** The most rounds for each medal. Any win is bronze. */
  gold: count,
  silver: count,
});
export type Trial = z.infer<typeof trialSchema>;
