import { expect, test } from "vitest";
import { formatClock, formatPlace, formatTime, formatWait } from "./format.ts";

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

test.each([
  [3, 1204, 1, "3rd of 1,204 · top\u00a01%"],
  [2, 4, 50, "2nd of 4 · top\u00a050%"],
  [51, 100, 51, "51st of 100"],
  [1, 3, 34, "1st of 3"],
  [2, 2, 100, "2nd of 2"],
  [1, 1, 100, "1st of 1"],
])("rank %i of %i is called top only in the upper half", (rank, of, topPercent, words) => {
  expect(formatPlace({ rank, of, topPercent })).toBe(words);
});
