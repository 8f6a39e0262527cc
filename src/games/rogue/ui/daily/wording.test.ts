import { expect, test } from "vitest";
import { shareText } from "./wording.ts";

test.each([
  [
    { won: false, depth: 4, lives: 0, gold: -3, wounds: [0, 2, 0, 1] },
    null,
    ["🟩🟨🟩🟥⬛⬛⬛⬛⬛⬛", "Fell on level 4 with −3 gold"],
  ],
  [
    { won: true, depth: 10, lives: 1, gold: 40, wounds: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1] },
    { rank: 112, of: 1204, topPercent: 10 },
    ["🟩🟩🟩🟩🟩🟩🟩🟩🟨🟨", "Made it out with 1 life, 40 gold", "112th of 1,204 · top\u00a010%"],
  ],
])("a result is shared as a few lines", (result, place, lines) => {
  const text = shareText({ day: "2026-03-04", result, place }, "http://host/rogue");
  expect(text.split("\n")).toEqual(["Underfoot Daily 2026-03-04", ...lines, "http://host/rogue"]);
});
