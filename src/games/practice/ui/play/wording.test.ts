import { expect, test } from "vitest";
import { describeWin } from "./wording.ts";

const best = { elapsedMs: 10_000, threeBV: 20, clicks: 25 };
const bests = { time: best, speed: best, efficiency: best };

test.each([
  [{ elapsedMs: 9250 }, "New best time", "0.750 s faster than before"],
  [{ elapsedMs: 11_000, threeBV: 30 }, "New best 3BV/s", "1.000 s behind your best time"],
  [{ elapsedMs: 11_000, clicks: 20 }, "New best efficiency", "1.000 s behind your best time"],
  [{}, "Cleared", "Level with your best time"],
])("a win of %j is told as %s", (change, title, detail) => {
  expect(describeWin({ ...best, ...change }, bests)).toEqual({ title, detail });
});
