import { expect, test } from "vitest";
import { livesAt, nextLifeAt } from "./lives.ts";

const SETTINGS = { maxLives: 3, minutesPerLife: 30 };
const minutes = (count) => count * 60_000;

test.each([
  ["a newcomer has them all", undefined, 5, 3, null],
  ["none comes back early", 0, 29.99, 0, 30],
  ["one comes back on the dot", 0, 30, 1, 60],
  ["time towards the next is kept", 0, 75, 2, 90],
  ["they stop at the most", 1, 6000, 3, null],
  ["a lowered limit takes the rest away", 5, 0, 3, null],
  ["a clock that is behind takes none away", 1, -1, 1, 30],
])("%s", (_name, held, now, count, next) => {
  const lives = livesAt(minutes(now), held === undefined ? undefined : { count: held, since: 0 }, SETTINGS);
  expect([lives.count, nextLifeAt(lives, SETTINGS)]).toEqual([count, next && minutes(next)]);
});

test("no time builds up while they are full", () => {
  expect(livesAt(minutes(100), { count: 2, since: 0 }, SETTINGS).since).toBe(minutes(100));
});
