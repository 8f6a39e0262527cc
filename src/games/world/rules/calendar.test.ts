import { expect, test } from "vitest";
import { weekAround } from "./calendar.ts";

test.each([
  ["2026-03-02T00:00:00.000Z", "2026-03-02", "2026-03-09"],
  ["2026-03-08T23:59:59.999Z", "2026-03-02", "2026-03-09"],
  ["2027-01-01T12:00:00.000Z", "2026-12-28", "2027-01-04"],
])("%s is in the week from Monday %s", (moment, start, end) => {
  expect(weekAround(Date.parse(moment))).toEqual({ start: Date.parse(start), end: Date.parse(end) });
});
