import * as z from "zod/mini";
import { LIMITS } from "./limits.ts";
import { ELEMENTS, TIMES_OF_DAY } from "./vocabulary.ts";

/** Saves store these, so a released id is permanent. */
export const id = z.string().check(z.regex(/^[a-z][a-z0-9-]*$/));
export const text = z.string().check(z.minLength(1));
export const color = z.string().check(z.regex(/^#[0-9a-f]{6}$/));
export const element = z.enum(ELEMENTS);
export const timesOfDay = z.array(z.enum(TIMES_OF_DAY));
/** The enemies of one fight. */
export const lineUp = z.array(id).check(z.minLength(1), z.maxLength(LIMITS.foes));

export function listOrNone<T extends z.ZodMiniType>(item: T): z.ZodMiniDefault<z.ZodMiniArray<T>> {
  return z._default(z.array(item), []);
}

/** What every record has. The icon is the name of a game-icons glyph. */
export const named = { id, name: text, icon: id, text };

/** Traits by id, each from 0 to 1. */
export const narrativeStats = z.record(id, z.number().check(z.minimum(0), z.maximum(1)));
export type NarrativeStats = z.infer<typeof narrativeStats>;

/** Percent taken off damage, by element. Below 0 is a weakness. */
export const resists = z.partialRecord(element, z.int());
