import { expect, test } from "vitest";
import { exitsOf, schedule, withLeavers } from "./timing.ts";

const act = { type: "act", from: "hero", to: ["rat"] };
const hit = (on) => ({ type: "hit", on });
const reflect = { type: "reflect", from: "rat", to: "hero" };

test.each([
  ["what follows an act lands at the impact", [act, hit("rat"), { type: "quake" }], [0, 450, 450]],
  ["a beat with no act lands at once", [hit("rat")], [0]],
  ["what comes before the act does not wait for it", [hit("hero"), act, hit("rat")], [0, 0, 450]],
  ["a reflection hurts when it has come back", [act, reflect, hit("hero"), hit("rat")], [0, 450, 710, 450]],
])("%s", (_, cues, times) => {
  expect(schedule({ cues, ms: 1000 }).map(({ at }) => at)).toEqual(times);
});

test("a beat names who leaves, and when", () => {
  const cues = [{ type: "flee", on: "bat" }, act, hit("hero"), { type: "fall", on: "rat" }];
  expect(Object.fromEntries(exitsOf({ cues, ms: 1000 }))).toEqual({ bat: 0, rat: 450 });
});

test.each([
  ["in the middle", "ac", "abc", "b", "abc"],
  ["at both ends", "b", "abc", "ac", "abc"],
  ["beside a newcomer", "adc", "abc", "b", "abdc"],
  ["but not one who was merely dropped", "a", "abc", "c", "ac"],
])("a leaver keeps its place %s", (_, cast, before, leaving, expected) => {
  const actors = (ids) => [...ids].map((id) => ({ id }));
  expect(withLeavers(actors(cast), actors(before), (id) => leaving.includes(id))).toEqual(actors(expected));
});
