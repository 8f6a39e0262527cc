// A count that several devices add to. Each has its own share, so merging two copies never counts a thing twice.
import * as z from "zod/mini";
import { count } from "./count.ts";
import { sum } from "./numbers.ts";

/** Each writer's share. A share only grows. */
export const tallySchema = z.record(z.string(), count);
export type Tally = z.infer<typeof tallySchema>;

export function addToTally(tally: Tally, writer: string, amount = 1): Tally {
  return amount === 0 ? tally : { ...tally, [writer]: (tally[writer] ?? 0) + amount };
}

export function totalOf(tally: Tally): number {
  return sum(Object.values(tally));
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  const merged = { ...a };
  for (const [writer, share] of Object.entries(b)) merged[writer] = Math.max(merged[writer] ?? 0, share);
  return merged;
}
