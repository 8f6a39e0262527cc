import { expect, test } from "vitest";
import { holdingsOf, settle } from "./spots.ts";

test("the choice stays where it is while something is there", () => {
  const holdings = holdingsOf({ bag: ["a", "b"], equipment: {} }, []);
  expect(settle(holdings, { area: "bag", index: 0 })).toEqual({ area: "bag", index: 0 });
});

test("when the last thing of a row goes, the choice steps back along that row", () => {
  const holdings = holdingsOf({ bag: ["a"], equipment: {} }, ["b", "c"]);
  expect(settle(holdings, { area: "floor", index: 2 })).toEqual({ area: "floor", index: 1 });
});

test("with an empty bag the choice is what is worn, and with nothing at all there is none", () => {
  const spot = { area: "bag", index: 0 } as const;
  expect(settle(holdingsOf({ bag: [], equipment: { body: "a" } }, []), spot)).toEqual({
    area: "worn",
    index: 2,
  });
  expect(settle(holdingsOf({ bag: [], equipment: {} }, []), spot)).toBeUndefined();
});
