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

/** The first of those with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (leader, item) => (leader === undefined || score(item) > score(leader) ? item : leader),
    undefined,
  );
}
