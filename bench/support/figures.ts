export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The smallest value that `share` of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

type Target = { atLeast: number } | { atMost: number };

/** Prints a figure beside its target. A miss also fails the run. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  const figure = `${label.padEnd(60)} ${`${Number(value.toPrecision(3))}${unit}`.padStart(12)}`;
  if (!target) {
    console.log(figure);
    return;
  }
  const met = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  const bound = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`${figure}   ${met ? "ok    " : "MISSED"} ${bound}${unit}`);
  if (!met) process.exitCode = 1;
}
