import { expect, test } from "vitest";
import { formatClock, formatTime, formatWait } from "./format.ts";

test.each([
  [formatClock, 999, "0:00"],
  [formatClock, 760_000, "12:40"],
  [formatClock, 3_723_000, "1:02:03"],
  [formatTime, 49_050, "49.050 s"],
  [formatTime, 60_001, "1:00.001"],
  [formatWait, -5, "1 min"],
  [formatWait, 3_599_999, "1 h 0 min"],
  [formatWait, 62 * 3_600_000, "2 d 14 h"],
])("%o shows %i ms as %s", (format, ms, text) => {
  expect(format(ms)).toBe(text);
});
