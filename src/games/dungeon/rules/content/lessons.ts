import * as z from "zod/mini";
import { id, listOrNone, text } from "./basics.ts";
import { conditionSchema, PRIORITIES } from "./conditions.ts";

const ruled = {
  when: listOrNone(conditionSchema),
  target: z._default(z.enum(PRIORITIES), "highestHp"),
  overcharge: z.optional(id),
};

/** One rule of an answer. */
const lineSchema = z.union([
  /** A spell, by its runes. The first is the essence to evolve it with. */
  z.strictObject({ cast: z.array(id).check(z.minLength(2), z.maxLength(3)), ...ruled }),
  /** A skill. The line is left out for a hero who does not know it. */
  z.strictObject({ use: id, ...ruled }),
  z.strictObject({ do: z.enum(["starter", "attack", "wait"]), ...ruled }),
]);
export type Line = z.infer<typeof lineSchema>;
export type Answer = readonly Line[];

/** The help that a player can ask for after losing to one of some foes, in the order that it is given. */
export const lessonSchema = z.strictObject({
  id,
  foes: z.array(id),
  /** What the foe does. */
  trick: text,
  /** What kind of thing beats it, with no rune named. */
  kind: text,
  /** Whole sets of tactics. The one that is shown is chosen for the hero, by rehearsal. */
  answers: z.array(z.array(lineSchema)).check(z.minLength(1)),
});
export type Lesson = z.infer<typeof lessonSchema>;
