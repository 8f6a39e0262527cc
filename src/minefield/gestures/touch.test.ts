import { expect, test } from "vitest";
import { TapReader, touchGesture } from "./touch.ts";

function fingerDown() {
  const reader = new TapReader();
  reader.down(1, { x: 100, y: 100 });
  return reader;
}

test("a finger that trembles still taps", () => {
  const reader = fingerDown();
  reader.move({ x: 104, y: 103 });
  expect(reader.up(1)).toBe(true);
});

test("a long press is not also a tap", () => {
  const reader = fingerDown();
  expect([reader.hold(), reader.up(1)]).toEqual([true, false]);
});

test("a pan neither flags nor opens, even when it comes back to where it began", () => {
  const reader = fingerDown();
  reader.move({ x: 130, y: 100 });
  reader.move({ x: 100, y: 100 });
  expect([reader.hold(), reader.up(1)]).toEqual([false, false]);
});

test("a pinch neither flags nor opens, and the next touch is a tap again", () => {
  const reader = fingerDown();
  reader.down(2, { x: 200, y: 100 });
  expect([reader.hold(), reader.up(2), reader.up(1)]).toEqual([false, false, false]);
  reader.down(3, { x: 0, y: 0 });
  expect(reader.up(3)).toBe(true);
});

test.each([
  [{ open: false, held: false, flagMode: false }, "reveal"],
  [{ open: false, held: true, flagMode: false }, "flag"],
  [{ open: false, held: false, flagMode: true }, "flag"],
  [{ open: false, held: true, flagMode: true }, "reveal"],
  [{ open: true, held: false, flagMode: true }, "chord"],
])("%j means %s", (touch, kind) => {
  expect(touchGesture({ cell: 7, ...touch })).toEqual({ kind, cell: 7 });
});
