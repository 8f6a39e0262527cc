/** Each value with how often it occurs, commonest first. Ties keep the order in which they came. */
export function byFrequency(values: Iterable<number>): [value: number, count: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function commonest(values: Iterable<number>): number | undefined {
  return byFrequency(values)[0]?.[0];
}

/** The first of the items that cost least. There must be one. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))] as T;
}
