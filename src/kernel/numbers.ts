export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Halfway between the middle two of an even number of values, and null for none. */
export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export function percentOf(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}

/** A whole percentage, rounded down, so that only what is finished is at 100. */
export function percentDone(done: number, total: number): number {
  return Math.floor((100 * done) / total);
}

/** A whole percentage, which is 0 or 100 only for a certainty. */
export function percentChance(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function addTo<Key extends string>(
  totals: Partial<Record<Key, number>>,
  key: Key,
  amount: number,
): void {
  totals[key] = (totals[key] ?? 0) + amount;
}
