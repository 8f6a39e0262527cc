import { expect, test } from "vitest";
import { STANDARD_TIERS } from "../content/tiers.ts";
import { SAMPLE_WEEK } from "../testing/sampleBoards.ts";
import { replayTile } from "./tileBoard.ts";

const minesOf = ({ week = SAMPLE_WEEK, tile = 0, attempt = 1, log = "1R0.0" }) =>
  replayTile(week, tile, { attempt, log }).game.mines.join("");

test("a board follows from the seed, the tile, the attempt and the first click, and from nothing else", () => {
  expect(minesOf({ log: "1F5.0R0.0", week: { ...SAMPLE_WEEK, number: 9 } })).toBe(minesOf({}));
  const varied = [
    {},
    { week: { ...SAMPLE_WEEK, seed: "other" } },
    { tile: 1 },
    { attempt: 2 },
    { log: "1R1.0" },
  ];
  expect(new Set(varied.map(minesOf)).size).toBe(varied.length);
});

test.each(STANDARD_TIERS.map((rules, index) => ({ ...rules, tier: index + 1 })))(
  "a board of tier $name is found from every first cell",
  ({ width, height, tier }) => {
    const week = { ...SAMPLE_WEEK, map: { ...SAMPLE_WEEK.map, rows: [String(tier)] } };
    for (let cell = 0; cell < width * height; cell++) {
      expect(replayTile(week, 0, { attempt: 1, log: `1R${cell.toString(36)}.0` }).game.firstCell).toBe(cell);
    }
  },
);

test.each([
  ["background", SAMPLE_WEEK, 3, "unknown_tile"],
  ["off the map", SAMPLE_WEEK, 15, "unknown_tile"],
  ["a later generator", { ...SAMPLE_WEEK, generatorVersion: 99 }, 0, "unknown_generator"],
])("%s is refused", (_name, week, tile, refused) => {
  expect(replayTile(week, tile, { attempt: 1, log: "1" })).toMatchObject({ refused });
});
