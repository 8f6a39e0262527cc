import { expect, test } from "vitest";
import { MOST_EFFECTS, Timeline } from "./Timeline.ts";

test("an effect runs on its own layer, by the clock, and then lets the stage sleep", () => {
  const timeline = new Timeline();
  const seen = [];
  timeline.add({ layer: "front", start: 100, ms: 200, run: (t) => seen.push(t) });
  timeline.run("back", 200);
  for (const now of [50, 100, 250, 300]) timeline.run("front", now);
  expect(seen).toEqual([0, 0.75]);
  expect([50, 299, 300].map((now) => timeline.prune(now))).toEqual([true, true, false]);
});

test("in a flood the oldest effects are dropped", () => {
  const timeline = new Timeline();
  const ran = [];
  for (let index = 0; index < MOST_EFFECTS + 5; index++) {
    timeline.add({ layer: "front", start: 0, ms: 10, run: () => ran.push(index) });
  }
  timeline.run("front", 0);
  expect([ran.length, ran[0]]).toEqual([MOST_EFFECTS, 5]);
});
