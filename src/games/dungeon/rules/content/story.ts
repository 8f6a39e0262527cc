import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, element, id, lineUp, listOrNone, narrativeStats, text, timesOfDay } from "./basics.ts";
import { FEATURES } from "./vocabulary.ts";

/** An option that fails a `flag`, a `notFlag` or a `learned` is hidden. Any other shows locked, with the reason. */
const needSchema = z.discriminatedUnion("is", [
  z.strictObject({ is: z.enum(["flag", "notFlag"]), flag: id }),
  /** A trick that the journal has, of this enemy or else of any. */
  z.strictObject({ is: z.literal("learned"), fact: z.enum(FEATURES), enemy: z.optional(id) }),
  z.strictObject({ is: z.enum(["traitAtLeast", "traitAtMost"]), trait: id, value: z.number() }),
  /** 1 less the mean gap between the hero's Traits and the speaker's, over those that both have. */
  z.strictObject({ is: z.literal("aligned"), value: z.number() }),
  z.strictObject({ is: z.literal("carrying"), item: id }),
  z.strictObject({ is: z.literal("knowing"), rune: id }),
  /** A milestone, counted from 1, in this rune or else in any. */
  z.strictObject({ is: z.literal("attuned"), milestone: count, rune: z.optional(id) }),
  /** The element of the essence with the most affinity, once that has reached a milestone. */
  z.strictObject({ is: z.literal("knownFor"), element }),
  z.strictObject({ is: z.literal("time"), at: timesOfDay }),
]);
export type Need = z.infer<typeof needSchema>;
export const needs = listOrNone(needSchema);

const GAINS = [
  z.strictObject({ do: z.literal("flag"), flag: id }),
  /** A cost in gold or crystals locks its option until the hero can pay. Lost HP stops at 1. */
  z.strictObject({ do: z.enum(["gold", "crystals", "hp", "mana", "xp", "skillPoints"]), amount: z.int() }),
  /** Giving a rune stone teaches its rune. Taking an item locks the option until the hero has it. */
  z.strictObject({ do: z.enum(["give", "take"]), item: id }),
  z.strictObject({ do: z.literal("trait"), trait: id, by: z.number() }),
  z.strictObject({ do: z.enum(["fortune", "lift"]), fortune: id }),
  /** Percent off in a merchant's room. Below 0 raises the prices. */
  z.strictObject({ do: z.literal("discount"), room: id, percent: z.int() }),
  /** Kept in the journal. */
  z.strictObject({ do: z.literal("rumour"), text }),
] as const;

export const gainSchema = z.discriminatedUnion("do", GAINS);
/** A change to the hero or the story, for better or worse. */
export type Gain = z.infer<typeof gainSchema>;
export const gains = listOrNone(gainSchema);

const optionSchema = z.strictObject({
  text,
  needs,
  gains,
  /** Ends the talk and fills the room. These foes stay until they are beaten, but block no exit. */
  fight: z.optional(z.strictObject({ enemies: lineUp, prize: gains })),
  /** A node of the same speaker. Without it the talk ends. */
  next: z.optional(id),
  /** An option with gains or a fight can be taken once only, unless this is set. */
  repeatable: z.optional(z.boolean()),
});
export type Option = z.infer<typeof optionSchema>;

/** A person, or a thing that can be examined. The player can walk away from any node. */
export const speakerSchema = z.strictObject({
  id,
  name: text,
  /** A few words under the name. */
  title: text,
  color,
  /** People have them, and things do not. */
  narrativeStats: z.optional(narrativeStats),
  /** A talk opens at the first of these whose needs are met. With none met, the speaker is not in the room. */
  openings: z.array(z.strictObject({ room: id, needs, node: id })),
  nodes: z.record(id, z.strictObject({ text, options: listOrNone(optionSchema) })),
});
export type Speaker = z.infer<typeof speakerSchema>;

export const endingsSchema = z.strictObject({
  /** The first whose needs are met is the one told. The last has none. */
  endings: z.array(
    z.strictObject({
      id,
      name: text,
      color,
      needs,
      /** What the hero did, as in "Escaped on day 2". */
      deed: z._default(text, "Escaped"),
      /** Shown until it is found. */
      hint: z.optional(text),
      paragraphs: z.array(text),
    }),
  ),
  /** What became of the others: every line whose needs are met. */
  epilogues: z.array(z.strictObject({ needs, text })),
});
