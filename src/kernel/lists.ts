export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** Answers whether it was new. */
export function addOnce<T>(items: T[], item: T): boolean {
  if (items.includes(item)) return false;
  items.push(item);
  return true;
}

/** Answers whether there was one. */
export function removeOne<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The item with the highest score, and the first of those that tie. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The first of the items that cost least. There must be one. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
  return best(items, (item) => -costOf(item)) as T;
}

/** Each value with how often it occurs, commonest first. Ties keep the order in which they came. */
export function byFrequency<T>(values: Iterable<T>): [value: T, count: number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function commonest<T>(values: Iterable<T>): T | undefined {
  return byFrequency(values)[0]?.[0];
}
