import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyMove, startGame } from "../game.ts";
import { gridOf } from "../grid.ts";
import { neededClicks } from "../statistics.ts";
import { certainCells } from "../testing/plainSolver.ts";
import { viewBoard } from "../view.ts";
import { layNoGuess } from "./noGuess.ts";

const BEGINNER = { width: 9, height: 9, mineCount: 10 };
const EXPERT = { width: 30, height: 16, mineCount: 99 };
const MASTER = { width: 30, height: 20, mineCount: 130 };

function playByLogic(spec, mines, firstCell) {
  const game = startGame({ spec, layMines: () => mines });
  let next = { safe: [firstCell], mines: [] };
  while (next.safe.length + next.mines.length > 0) {
    for (const cell of next.mines) applyMove(game, { kind: "flag", cell, at: 0 });
    for (const cell of next.safe) applyMove(game, { kind: "reveal", cell, at: 0 });
    next = certainCells(spec, viewBoard(game));
  }
  return game;
}

test.each([BEGINNER, EXPERT, MASTER])(
  "$width×$height/$mineCount needs no guess from a corner, an edge or the centre",
  (spec) => {
    for (const firstCell of [0, 4, (spec.height >> 1) * spec.width + (spec.width >> 1)]) {
      for (let seed = 0; seed < 12; seed++) {
        const game = playByLogic(spec, layNoGuess(spec, `seed ${seed}`, firstCell), firstCell);
        expect([game.phase, game.numbers[firstCell]]).toEqual(["won", 0]);
      }
    }
  },
);

test("any small size of up to 25% mines gets a board with those mines that needs no guess", () => {
  const side = fc.integer({ min: 5, max: 11 });
  fc.assert(
    fc.property(side, side, fc.nat(25), fc.nat(), fc.string(), (width, height, percent, cell, seed) => {
      const spec = { width, height, mineCount: Math.floor((width * height * percent) / 100) };
      const firstCell = cell % (width * height);
      const mines = layNoGuess(spec, seed, firstCell);
      expect(mines.filter(Boolean)).toHaveLength(spec.mineCount);
      expect(playByLogic(spec, mines, firstCell).phase).toBe("won");
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [1, 1, 0],
  [6, 1, 2],
  [2, 7, 2],
  [9, 9, 77],
  [9, 9, 80],
  [30, 16, 200],
])("the awkward size %i×%i/%i gets one too", (width, height, mineCount) => {
  const spec = { width, height, mineCount };
  expect(playByLogic(spec, layNoGuess(spec, "awkward", 0), 0).phase).toBe("won");
});

test("the checker does get stuck on a board that needs a guess", () => {
  const fiftyFifty = Uint8Array.of(0, 0, 1, 0, 0, 0);
  expect(playByLogic({ width: 3, height: 2, mineCount: 1 }, fiftyFifty, 0).phase).toBe("playing");
});

test("a size with no such board gives null, never a plain board", () => {
  expect(layNoGuess({ width: 2, height: 2, mineCount: 1 }, "any", 0)).toBeNull();
});

test("Expert boards stay natural: their mean 3BV is within 5% of 172", () => {
  const boards = Array.from({ length: 400 }, (_, seed) => layNoGuess(EXPERT, `natural ${seed}`, 8 * 30 + 15));
  const mean =
    boards.reduce((sum, mines) => sum + neededClicks(gridOf(EXPERT), mines).length, 0) / boards.length;
  expect(Math.abs(mean / 172 - 1)).toBeLessThan(0.05);
});

test("version 1 makes the boards that it always has", () => {
  const hash = createHash("sha256");
  for (const spec of [BEGINNER, EXPERT, MASTER]) {
    for (let seed = 0; seed < 20; seed++) hash.update(layNoGuess(spec, `golden ${seed}`, seed * 4));
  }
  expect(hash.digest("hex")).toMatchInlineSnapshot(
    `"daad79c63087383b2208fbcc033856180baeaf4dbd7e889825af7445ffa4d65b"`,
  );
});
