import fc from "fast-check";
import { expect, test } from "vitest";
import { findJsonFault } from "./jsonFault.ts";

test.each([
  ["nothing", "", 1, 1],
  ["a comma too many", '{\n  "a": [1, 2,]\n}', 2, 14],
  ["a comma too few", '{"a": 1\r\n "b": 2}', 2, 2],
  ["a bare key", "{a: 1}", 1, 2],
  ["a string that never ends", '["one", "tw', 1, 9],
  ["the wrong bracket", '{"a": [1}}', 1, 9],
  ["text after the end", "{} {}", 1, 4],
  ["a million open lists", "[".repeat(1e6), 1, 1e6 + 1],
])("%s is placed", (_name, text, line, column) => {
  expect(findJsonFault(text)).toEqual({ line, column });
});

test("it finds a fault in just the texts that JSON.parse refuses", () => {
  const parses = (text) => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  };
  const slip = fc.constantFrom("", ...'{}[]:,"\\ \n0-.ex');
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.nat(2), slip, (json, place, dropped, added) => {
      const at = place % (json.length + 1);
      const text = json.slice(0, at) + added + json.slice(at + dropped);
      expect(findJsonFault(text) === undefined).toBe(parses(text));
    }),
    { numRuns: 1000 },
  );
});
