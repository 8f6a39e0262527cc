import fc from "fast-check";
import { expect, test } from "vitest";
import { applyMove, OPEN, startGame } from "../game.ts";
import { neighboursOf } from "../grid.ts";
import { verdictOn } from "./advice.ts";
import { lossLesson } from "./lossLesson.ts";

const MOST_COVERED = 13;

/** Opens safe cells in a random order until few enough are covered to try every layout, and then opens a mine. */
const losses = fc
  .record({ width: fc.integer({ min: 2, max: 5 }), height: fc.integer({ min: 3, max: 5 }) })
  .chain((size) => {
    const cells = [...Array(size.width * size.height).keys()];
    return fc.record({
      size: fc.constant(size),
      order: fc.shuffledSubarray(cells, { minLength: cells.length }),
      mineCount: fc.integer({ min: 1, max: Math.floor(cells.length / 3) }),
    });
  })
  .map(({ size, order, mineCount }) => {
    const mines = Uint8Array.from(order, (_, cell) => Number(order.indexOf(cell) < mineCount));
    const game = startGame({ spec: { ...size, mineCount }, layMines: () => mines });
    for (const cell of order.slice(mineCount)) {
      applyMove(game, { kind: "reveal", cell, at: 0 });
      if (order.length - game.openCount <= MOST_COVERED) break;
    }
    applyMove(game, { kind: "reveal", cell: order[0], at: 0 });
    return game;
  })
  .filter(({ phase }) => phase === "hit");

const bitsOf = (cells) => cells.reduce((bits, cell) => bits | (1 << cell), 0);
const countOf = (bits) => (bits === 0 ? 0 : 1 + countOf(bits & (bits - 1)));
const holds = (layout, cell, finding) => ((layout >> cell) & 1) === Number(finding === "mine");
const subsetsOf = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, index) =>
        subsetsOf(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
      );

/** Knows nothing of the solver: a layout is a bit for each cell, and every one is tried. */
function oracleFor({ grid, covers, numbers, setup }) {
  const cells = [...covers.keys()];
  const covered = cells.filter((cell) => covers[cell] !== OPEN);
  const around = cells.map((cell) => bitsOf(neighboursOf(grid, cell)));
  const all = Array.from({ length: 1 << covered.length }, (_, choice) =>
    bitsOf(covered.filter((_, index) => (choice >> index) & 1)),
  );
  const numberAt = (layout, cell) => countOf(layout & around[cell]);
  /** Null stands for the mine count. */
  const fitting = (clues, layouts = all) =>
    layouts.filter((layout) =>
      clues.every((at) =>
        at === null ? countOf(layout) === setup.spec.mineCount : numberAt(layout, at) === numbers[at],
      ),
    );
  const open = cells.filter((cell) => covers[cell] === OPEN && around[cell] & bitsOf(covered));
  const real = fitting([null, ...open]);
  const chanceAt = (cell) => real.filter((layout) => holds(layout, cell, "mine")).length / real.length;
  return { cells, covered, open, all, real, fitting, chanceAt, numberAt };
}

/** Each step must follow from the clues that it names and the steps before it, and the last must reach the claim. */
function checkSteps(reason, { all, fitting, chanceAt }) {
  const known = new Map(reason.givenMines.map((cell) => [cell, "mine"]));
  expect(reason.givenMines.filter((cell) => chanceAt(cell) !== 1)).toEqual([]);
  for (const { rule, finding, cells, clues, shared, sharedMines } of reason.steps) {
    const soFar = all.filter((layout) => [...known].every((fact) => holds(layout, ...fact)));
    const names = clues.map(({ at }) => at);
    const layouts = fitting(names, soFar);
    if (rule === "clash") expect(layouts).toEqual([]);
    else if (rule !== "suppose")
      expect(layouts.every((layout) => cells.every((cell) => holds(layout, cell, finding)))).toBe(true);

    const inShared = fitting(names.slice(1), soFar).map((layout) => countOf(layout & bitsOf(shared)));
    expect(
      inShared.every((count) => (finding === "safe" ? count >= sharedMines : count <= sharedMines)),
    ).toBe(true);
    expect(clues.flatMap(({ mines }) => mines).filter((cell) => known.get(cell) !== "mine")).toEqual([]);
    for (const cell of cells) known.set(cell, finding);
  }
  const bySupposing = reason.steps.at(-1).rule === "clash";
  expect(known.get(reason.cell) === reason.finding).toBe(!bySupposing);
}

/** Three numbers can need a supposition, and then more may be easier. Fewer never do. */
function checkSmallest(reason, candidates, { open, fitting }) {
  const proves = (clues) => {
    const layouts = fitting(clues);
    return candidates.some((cell) => layouts.every((layout) => holds(layout, cell, reason.finding)));
  };
  if (reason.usesCount) expect(proves(open)).toBe(false);
  else expect(subsetsOf(open, Math.min(2, reason.numbers.length - 1)).filter(proves)).toEqual([]);
}

function checkWords({ summary, steps }) {
  for (const { text, marks } of [summary, ...steps]) {
    const shown = [...marks.values()];
    expect(text).toMatch(/^[A-Z].*\.$/);
    expect(text).not.toMatch(/undefined|NaN|null| -\d| {2}/);
    expect(text.includes("striped")).toBe(shown.some(({ kind }) => kind === "shared"));
    expect(text.includes("ringed")).toBe(shown.some(({ kind }) => kind === "guess"));
    const letters = shown.map(({ letter }) => letter);
    for (const [, letter] of text.matchAll(/\(([A-Z])\)/g)) expect(letters).toContain(letter);
  }
}

test("every verdict, reason and step agrees with trying every layout", () => {
  const met = new Set();
  fc.assert(
    fc.property(losses, (game) => {
      const verdict = verdictOn({ spec: game.setup.spec, mines: game.mines, moves: game.moves });
      const { kind, cell, chance, reason, instead, fiftyFifty } = verdict;
      const oracle = oracleFor(game);
      const { cells, covered, real, chanceAt, numberAt } = oracle;
      const safe = covered.filter((each) => chanceAt(each) === 0);

      expect(chance).toBeCloseTo(chanceAt(cell), 9);
      const guess = safe.length > 0 && !fiftyFifty ? "needless_guess" : "forced_guess";
      expect(kind).toBe(chanceAt(cell) === 1 ? "provable_mine" : guess);
      expect(instead.kind).toBe(safe.length > 0 ? "safe" : "guess");
      expect(instead.chance ?? 0).toBeCloseTo(chanceAt(instead.cell), 9);
      expect(instead.leastChance ?? 0).toBeCloseTo(Math.min(...covered.map(chanceAt)), 9);

      if (fiftyFifty) {
        met.add("fiftyFifty");
        for (const layout of real) {
          const swapped = layout ^ bitsOf([cell, ...fiftyFifty]);
          const others = cells.filter(
            (each) => each !== cell && !fiftyFifty.includes(each) && holds(layout, each, "safe"),
          );
          expect(real).toContain(swapped);
          expect(others.filter((each) => numberAt(layout, each) !== numberAt(swapped, each))).toEqual([]);
        }
      }

      const owed = [kind === "provable_mine" && [reason, [cell]], safe.length > 0 && [instead.reason, safe]];
      for (const [each, candidates] of owed.filter(Boolean)) {
        checkSteps(each, oracle);
        checkSmallest(each, candidates, oracle);
        for (const { rule } of each.steps) met.add(rule);
        if (each.usesCount) met.add("count");
      }
      checkWords(lossLesson(verdict));
      met.add(kind);
    }),
    { numRuns: 250 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining([
      "provable_mine",
      "needless_guess",
      "forced_guess",
      "fiftyFifty",
      "count",
      "clash",
    ]),
  );
});
