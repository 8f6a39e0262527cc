import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { color, id, lineUp, listOrNone, text, timesOfDay } from "./basics.ts";
import { gains, needs } from "./story.ts";
import { ROOM_TYPES, SCENERIES } from "./vocabulary.ts";

const encounterSchema = z.strictObject({
  enemies: lineUp,
  needs,
});

const waresSchema = z.strictObject({
  item: id,
  /** How many there are each day. */
  count: z._default(count, 1),
  /** Once sold, it never comes back. */
  unique: z.optional(z.boolean()),
  at: z.optional(timesOfDay),
});

/** The hero takes one of three. Runes past the third stand by, to be offered in place of those already known. */
const rewardSchema = z.strictObject({
  kind: z.enum(["rune", "trophy"]),
  from: z.array(id).check(z.minLength(3)),
});

const roomSchema = z.strictObject({
  id,
  name: text,
  type: z.enum(ROOM_TYPES),
  /** Its place on the map: x from 0 to 4, y from 0 to 2. */
  x: count,
  y: count,
  /** A way is written in one of its two rooms, and leads both ways. */
  exits: listOrNone(id),
  /** What can be told from next door. */
  hint: text,
  text,
  /** Told in place of the text while its foes are gone. */
  aftermath: z.optional(text),
  /** One of those whose needs are met is rolled when the hero finds the room full. At least one has no needs. */
  encounters: listOrNone(encounterSchema),
  /** Who is in a peaceful room when the hero first comes. They block no exit, and never come back. */
  ambush: z.optional(lineUp),
  /** How many rooms the hero walks through before a cleared room fills again. Newcomers block no exit. */
  refill: z.optional(count),
  /** The key is used up, and the door stays open. */
  key: z.optional(id),
  /** For the first clear, or for the first visit to a room with no fight. */
  prize: gains,
  /** On offer from the first clear until it is taken, wherever the hero has gone since. */
  reward: z.optional(rewardSchema),
  wares: listOrNone(waresSchema),
});
export type Room = z.infer<typeof roomSchema>;

export const floorSchema = z.strictObject({
  name: text,
  /** Told on arrival. */
  text,
  scenery: z.enum(SCENERIES),
  palette: z.strictObject({ wall: color, ground: color, light: color }),
  /** How far the hero can grow before reaching the next floor. */
  caps: z.strictObject({ level: count, skillXp: count, affinity: count }),
  /** The first is where the hero arrives. The boss's room has the stairs. */
  rooms: z.array(roomSchema),
});
export type Floor = z.infer<typeof floorSchema>;
