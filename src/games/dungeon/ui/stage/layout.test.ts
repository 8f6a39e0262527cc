import { describe, expect, test } from "vitest";
import { groundOf, layOut } from "./layout.ts";

const actor = (id, role, size = 1) => ({ id, role, size });
const hero = actor("hero", "hero");
const summons = ["a", "b", "c"].map((id) => actor(id, "summon", 0.6));
const foes = [1.5, 0.5, 1, 1.5].map((size, index) => actor(`foe${index}`, "foe", size));
const battle = (width, height, rem = 16) => ({ width, height, rem, above: true, below: true });

const CASTS = [0, 1, 3].flatMap((summoned) =>
  [0, 1, 2, 4].map((count) => [hero, ...summons.slice(0, summoned), ...foes.slice(0, count)]),
);

describe.each([
  ["a desktop", battle(1248, 380)],
  ["a phone", battle(374, 300)],
  ["the smallest phone", battle(344, 230)],
  ["4K", battle(3760, 1100, 36)],
])("on %s", (_, box) => {
  test("plates never overlap or leave the stage", () => {
    for (const cast of CASTS) {
      const edges = layOut(box, cast).places.flatMap(({ x, column }) => [x - column / 2, x + column / 2]);
      const all = [0, ...edges, box.width];
      expect(all).toEqual(all.toSorted((a, b) => a - b));
    }
  });

  test("every figure leaves room for its plates", () => {
    for (const { y, side } of CASTS.flatMap((cast) => layOut(box, cast).places)) {
      expect(y - side).toBeGreaterThanOrEqual(1.5 * box.rem);
      expect(box.height - y).toBeGreaterThanOrEqual(4.7 * box.rem);
    }
  });
});

test("the hero and then the summons face the foes, whatever order they come in", () => {
  const { places } = layOut(battle(1248, 380), [foes[0], summons[0], hero]);
  expect(places.map(({ actor, facing }) => [actor.id, facing])).toEqual([
    ["hero", 1],
    ["a", 1],
    ["foe0", -1],
  ]);
  expect(places[1].column).toBeLessThan(places[0].column);
});

test("with no plates, figures stand lower and are larger", () => {
  const plated = battle(760, 400);
  const bare = { ...plated, above: false, below: false };
  expect(groundOf(bare)).toBeGreaterThan(groundOf(plated));
  expect(layOut(bare, [hero]).unit).toBeGreaterThan(layOut(plated, [hero]).unit);
});

test("a narrow stage keeps four rows of chips under the plates, if it has the height", () => {
  const remsBelow = (box) => (box.height - groundOf(box)) / box.rem;
  expect(remsBelow(battle(344, 360))).toBe(remsBelow(battle(1248, 360)) + 2 * 1.5);
  expect(remsBelow(battle(344, 260))).toBe(remsBelow(battle(1248, 260)));
});
