import { isDeepStrictEqual } from "node:util";

/** The fields that differ, as they were and as they are. Null if none does, and there is nothing to log. */
export function changesBetween<T extends object>(
  before: T,
  after: T,
): { from: Partial<T>; to: Partial<T> } | null {
  const names = (Object.keys(after) as (keyof T)[]).filter(
    (name) => !isDeepStrictEqual(before[name], after[name]),
  );
  const pick = (source: T): Partial<T> =>
    Object.fromEntries(names.map((name) => [name, source[name]])) as Partial<T>;
  return names.length === 0 ? null : { from: pick(before), to: pick(after) };
}
