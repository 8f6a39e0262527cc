import * as z from "zod/mini";

const count = z.int().check(z.minimum(0));

/** How a run ended. */
export const dailyResultSchema = z.object({
  won: z.boolean(),
  /** The level that it ended on. */
  depth: count,
  lives: count,
  gold: z.int(),
  relics: count,
  /** The lives lost on each level that it reached. */
  wounds: z.array(count),
});
export type DailyResult = z.infer<typeof dailyResultSchema>;
