import { useDeferredValue } from "react";

/** A long list that opens with only its first entries, those in sight. The rest follow once they are drawn. */
export function useHeadFirst<T>(list: readonly T[], inSight: number): readonly T[] {
  return useDeferredValue(true, false) ? list : list.slice(0, inSight);
}
