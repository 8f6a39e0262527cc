/**
 * The processor time that some work takes, in milliseconds, the compiler's and the collector's threads included.
 * The peer reports processor time too, and other programs disturb it less than they do the clock.
 */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function timeEach(count: number, work: (index: number) => unknown): number[] {
  return Array.from({ length: count }, (_, index) => cpuMs(() => work(index)));
}
