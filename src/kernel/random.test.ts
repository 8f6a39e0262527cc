import { expect, test } from "vitest";
import { pickOne, randomBelow, seedRandom } from "./random.ts";

const draw = (random, count, bound = 1000) => Array.from({ length: count }, () => randomBelow(random, bound));

test("a stream carries on the same after a trip through JSON", () => {
  const random = seedRandom("amber fox 🦊");
  draw(random, 5);
  const copy = JSON.parse(JSON.stringify(random));
  expect(draw(copy, 20)).toEqual(draw(random, 20));
});

test("seeds that are nearly alike give unrelated streams", () => {
  const seeds = ["", "\0", "\0\0", "ab", "ba", ...Array.from({ length: 5000 }, (_, n) => `week/${n},0/1`)];
  expect(new Set(seeds.map((seed) => draw(seedRandom(seed), 4).join())).size).toBe(seeds.length);
});

test("first draws are spread evenly over consecutive seeds", () => {
  const buckets = new Array(10).fill(0);
  for (let n = 0; n < 20_000; n++) buckets[randomBelow(seedRandom(`seed ${n}`), 10)]++;
  // The standard deviation of a bucket is 42.
  for (const bucket of buckets) expect(Math.abs(bucket - 2000)).toBeLessThan(170);
});

test("picking from nothing gives nothing", () => {
  expect(pickOne(seedRandom("x"), [])).toBeUndefined();
});
