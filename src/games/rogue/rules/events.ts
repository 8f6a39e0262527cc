import * as z from "zod/mini";

/** The sources that are no tile or relic. */
export const PLAYER = "player";
export const LEVEL = "level";
export const BAIT = "bait";
export const SHOP = "shop";

const cause = {
  /** A tile's or relic's id, or one of the three above. */
  source: z.string(),
  /** Where a tile acted from. */
  cell: z.nullable(z.int()),
};
const cells = z.array(z.int());

export const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["gold", "lives"]), ...cause, change: z.int(), total: z.int() }),
  z.object({ type: z.literal("opened"), ...cause, cells }),
  /** Any other change that a source made, such as a flag or a lasting effect, and the cells that it touched. */
  z.object({ type: z.literal("acted"), ...cause, text: z.string(), cells }),
  /** A source had nothing to act on. */
  z.object({ type: z.literal("idled"), ...cause, text: z.string() }),
  z.object({ type: z.literal("flagged"), cell: z.int(), flagged: z.boolean() }),
  z.object({ type: z.literal("bought"), item: z.string() }),
  z.object({ type: z.enum(["levelStarted", "levelCleared", "rerolled", "won", "lost"]), level: z.int() }),
]);
export type GameEvent = z.infer<typeof eventSchema>;

export interface Cause {
  source: string;
  cell: number | null;
}
