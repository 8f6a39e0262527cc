import { expect, test } from "vitest";
import { DESCENT } from "../../content/descent.ts";
import { PORTRAITS } from "./portraits.ts";

test("every boss has a portrait", () => {
  const bosses = new Set(DESCENT.stages.flat().flatMap(({ boss }) => boss ?? []));
  expect(new Set(Object.keys(PORTRAITS))).toEqual(bosses);
});
