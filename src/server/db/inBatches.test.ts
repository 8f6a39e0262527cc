import { expect, test } from "vitest";
import { inBatches } from "./inBatches.ts";

test("a job starts at once in a free lane, and those that wait go together, up to the size", async () => {
  const batches = [];
  const double = inBatches({ lanes: 2, size: 3 }, async (jobs: number[]) => {
    batches.push(jobs);
    return new Map(jobs.filter((job) => job !== 4).map((job) => [job, job * 2]));
  });
  const results = [1, 2, 3, 4, 5, 6].map(double);
  expect(batches).toEqual([[1], [2]]);
  expect(await Promise.all(results)).toEqual([2, 4, 6, undefined, 10, 12]);
  expect(batches).toEqual([[1], [2], [3, 4, 5], [6]]);
});

test("a batch that fails takes only its own jobs with it, and frees its lane", async () => {
  const echo = inBatches({ lanes: 1, size: 2 }, async (jobs: string[]) => {
    if (jobs.includes("bad")) throw new Error("spoilt");
    return new Map(jobs.map((job) => [job, job]));
  });
  const outcomes = await Promise.all(["a", "b", "bad", "c"].map((job) => echo(job).catch(() => "failed")));
  expect(outcomes).toEqual(["a", "failed", "failed", "c"]);
  expect(await echo("d")).toBe("d");
});
