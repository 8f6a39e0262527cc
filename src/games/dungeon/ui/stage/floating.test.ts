import { expect, test } from "vitest";
import { addFloats, endOf } from "./floating.ts";
import { layOut } from "./layout.ts";

const cast = [
  { id: "hero", role: "hero", size: 1 },
  { id: "rat", role: "foe", size: 0.5 },
];
const stage = (width, height) => layOut({ width, height, rem: 16, above: true, below: true }, cast);
const beat = (on, ...texts) => ({ ms: 190, cues: texts.map((text) => ({ type: "float", on, text })) });

function expectApart(floats) {
  for (const [index, a] of floats.entries()) {
    for (const b of floats.slice(index + 1)) {
      const across = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
      const down = Math.abs(a.y - b.y) - (a.fontSize + b.fontSize) / 2;
      expect(Math.max(across, down)).toBeGreaterThanOrEqual(0);
    }
  }
}

test("floats on one actor come one after another, in different spots", () => {
  const floats = addFloats([], beat("rat", "−4", "Burning", "−2"), stage(1248, 380), 0);
  expect(floats.map(({ delay }) => delay)).toEqual([0, 110, 220]);
  expectApart(floats);
});

test("at the fastest speed, a number a beat is never cut short or covered", () => {
  let floats = [];
  for (let now = 0; now < 950; now += 190)
    floats = addFloats(floats, beat("rat", "−12"), stage(344, 230), now);
  expect(new Set(floats.map(({ key }) => key)).size).toBe(5);
  expectApart(floats);
});

test("in a flood the oldest give way, and the rest stay on the stage", () => {
  let floats = [];
  for (let now = 0; now < 50; now++)
    floats = addFloats(floats, beat("rat", `Reflected ${now}`), stage(344, 230), now);
  expect(floats.at(-1).text).toBe("Reflected 49");
  expectApart(floats);
  for (const { x, width } of floats) expect(Math.abs(x - 172) + width / 2).toBeLessThanOrEqual(172.001);
});

test("a float that has ended is dropped, and one on a stranger is never made", () => {
  const layout = stage(1248, 380);
  const floats = addFloats([], beat("rat", "−4"), layout, 0);
  expect(addFloats(floats, beat("nobody", "−1"), layout, endOf(floats[0]))).toEqual([]);
});
