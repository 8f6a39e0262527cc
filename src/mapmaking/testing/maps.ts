import fc from "fast-check";
import { DEFAULT_COLORS, tidyName, type WorldMap } from "../worldMap.ts";

export const mapOf = (...rows: string[]): WorldMap => ({ name: "Test", colors: DEFAULT_COLORS, rows });

const anyColor = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);

/** A grid of up to twelve cells a side, as rows of these digits. */
export function anyRows(digits = "0001123456") {
  return fc.integer({ min: 1, max: 12 }).chain((width) =>
    fc.array(fc.string({ unit: fc.constantFrom(...digits), minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 12,
    }),
  );
}

export const anyMap = fc.record({
  name: fc
    .oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...'a1 ,;:="#') }))
    .map(tidyName)
    .filter(Boolean),
  colors: fc.array(anyColor, { minLength: 6, maxLength: 6 }),
  rows: anyRows().filter((rows) => /[1-6]/.test(rows.join(""))),
}) as fc.Arbitrary<WorldMap>;
