import fc from "fast-check";
import { expect, test } from "vitest";
import { bringIntoView, confine, fittingCell } from "./framing.ts";

const bounds = { grid: { width: 30, height: 16 }, viewport: { width: 400, height: 700 }, margin: 10 };

test.each([
  [1, 12],
  [3, 38 / 3],
])("at pixel ratio %i the fitting cell is whole device pixels", (ratio, cell) => {
  expect(fittingCell(bounds, ratio)).toBe(cell);
});

test("the camera cannot leave the grid, and a side that fits is centred", () => {
  expect(confine({ x: 5000, y: -5000, cell: 40 }, bounds)).toEqual({ x: 10, y: 30, cell: 40 });
  expect(confine({ x: -5000, y: 5000, cell: 40 }, bounds)).toEqual({ x: 400 - 10 - 1200, y: 30, cell: 40 });
});

test("a grid that fits keeps to its rest, and gives way only as far as it must", () => {
  const topAt = (y) => confine({ x: 0, y: 0, cell: 10 }, { ...bounds, rest: { x: 200, y } }).y;
  expect([300, 610, 650, -50].map(topAt)).toEqual([220, 530, 530, 10]);
});

test("any cell can be brought into view, and one that is in view moves nothing", () => {
  const offset = fc.integer({ min: -3000, max: 3000 });
  fc.assert(
    fc.property(
      offset,
      offset,
      fc.integer({ min: 12, max: 96 }),
      fc.nat(29),
      fc.nat(15),
      (x, y, cell, column, row) => {
        const shown = bringIntoView({ x, y, cell }, bounds, column, row);
        expect(shown.x + column * cell).toBeGreaterThanOrEqual(0);
        expect(shown.x + (column + 1) * cell).toBeLessThanOrEqual(400);
        expect(shown.y + row * cell).toBeGreaterThanOrEqual(0);
        expect(shown.y + (row + 1) * cell).toBeLessThanOrEqual(700);
        expect(bringIntoView(shown, bounds, column, row)).toEqual(shown);
      },
    ),
  );
});
