const MOST_STEPS = 4;

/** Two or more values, a round step apart, that reach from at most the least of these to at least the greatest. */
export function ticksAround(values: readonly number[], roundSteps: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least) / MOST_STEPS;
  const longest = Math.max(...roundSteps);
  const step = roundSteps.find((round) => round >= rough) ?? Math.ceil(rough / longest) * longest;
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
