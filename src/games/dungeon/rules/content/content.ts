import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, id, listOrNone, named, narrativeStats, text } from "./basics.ts";
import { fortuneSchema, itemSchema, overchargeSchema, skillSchema, trophySchema } from "./belongings.ts";
import { effectSchema, reactionSchema, statusSchema } from "./effects.ts";
import { enemySchema } from "./enemies.ts";
import { floorSchema } from "./floors.ts";
import { lessonSchema } from "./lessons.ts";
import { grammarSchema, runeSchema, secretSchema } from "./magic.ts";
import { banSchema, kitSchema, medalSchema, sentenceSchema, trialSchema } from "./secondEscape.ts";
import { endingsSchema, gains, speakerSchema } from "./story.ts";
import { STATS } from "./vocabulary.ts";

const heroSchema = z.strictObject({
  /** Might and power are percents, of weapon damage and of spells. */
  stats: z.record(z.enum(STATS), count),
  perLevel: z.partialRecord(z.enum(STATS), count),
  /** The total XP for level 2, level 3 and so on. Each gives a skill point. */
  levels: z.array(count),
  narrativeStats,
  runes: z.array(id),
  starter: z.strictObject({ name: text, recipe: z.array(id) }),
  skill: id,
  attack: z.strictObject({ name: text, icon: id, effects: z.array(effectSchema) }),
  /** A turn on which the hero does nothing, for when any blow would do harm. */
  wait: z.strictObject({ name: text, icon: id }),
  gold: count,
  crystals: count,
  bag: z.array(id),
  /** How the hero's ways in a fight shift Traits: each once a fight at most, or once for each foe judged. */
  habits: z.record(
    z.enum(["fled", "overcharged", "reacted", "mended", "relentless", "spared", "slew"]),
    gains,
  ),
});

const traitSchema = z.strictObject({
  ...named,
  /** What someone is called who has little of it, and so on up to much. */
  words: z.optional(z.array(text)),
  /** What a high value makes an enemy do. */
  drives: z.optional(z.enum(["press", "hold", "flee", "yield"])),
});

export const contentSchema = z.strictObject({
  hero: heroSchema,
  traits: z.array(traitSchema),
  factions: z.array(z.strictObject({ id, name: text, color })),
  statuses: z.array(statusSchema),
  reactions: z.array(reactionSchema),
  grammar: grammarSchema,
  runes: z.array(runeSchema),
  secrets: z.array(secretSchema),
  overcharges: z.array(overchargeSchema),
  skills: z.array(skillSchema),
  items: z.array(itemSchema),
  fortunes: z.array(fortuneSchema),
  trophies: z.array(trophySchema),
  enemies: z.array(enemySchema),
  /** What the training dummy is when it imitates no one. Its XP is what any bout won there gives. */
  dummy: enemySchema,
  speakers: z.array(speakerSchema),
  floors: z.array(floorSchema),
  lessons: listOrNone(lessonSchema),
  story: endingsSchema,
  kits: listOrNone(kitSchema),
  sentences: listOrNone(sentenceSchema),
  /** Only a sentence adds any. */
  bans: listOrNone(banSchema),
  medals: listOrNone(medalSchema),
  trials: listOrNone(trialSchema),
});
export type Content = z.infer<typeof contentSchema>;
