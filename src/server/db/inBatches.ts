interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
}

interface Limits {
  /** How many batches may be under way at once. */
  lanes: number;
  /** The most jobs in one. */
  size: number;
}

/**
 * Runs a job at once if a lane is free, and otherwise with the others that come while it waits. So no job waits
 * for company, and batches grow only with the load. `run` may leave a job without a result.
 */
export function inBatches<Job, Result>(
  { lanes, size }: Limits,
  run: (jobs: Job[]) => Promise<Map<Job, Result>>,
): (job: Job) => Promise<Result | undefined> {
  const waiting: Waiting<Job, Result>[] = [];
  let busyLanes = 0;

  async function work(): Promise<void> {
    busyLanes++;
    while (waiting.length > 0) {
      const batch = waiting.splice(0, size);
      try {
        const results = await run(batch.map(({ job }) => job));
        for (const { job, resolve } of batch) resolve(results.get(job));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    busyLanes--;
  }

  return (job) =>
    new Promise((resolve, reject) => {
      waiting.push({ job, resolve, reject });
      if (busyLanes < lanes) void work();
    });
}
