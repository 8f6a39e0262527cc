import { describe, expect, test } from "vitest";
import { DESCENT } from "../../content/descent.ts";
import { cellNamed } from "../../testing/notation.ts";
import { scenario } from "../../testing/scenario.ts";
import { planDigging } from "./digging.ts";
import { oddsOf } from "./odds.ts";

const key = { S: "stopwatch", B: "bad-deal", C: "clover", M: "math-test", P: "poker-chip", N: "compass" };

/** A drawn Descent board, whose row of the level table lists the challenges that are drawn. */
function viewOf(board: string, { challenges = {}, play = [], draught = true, ...rest } = {}) {
  const levels = DESCENT.levels.map((level) => ({ ...level, challenges }));
  const ruleset = { ...(draught ? DESCENT : { id: "classic" }), levels };
  return scenario({ board, key, ruleset, ...rest }).play(...play).view;
}

const betOn = (view, name) => oddsOf(view).bets.find(({ cell }) => cell === cellNamed(name, view.size));
const reveal = (view, name) => ({ type: "reveal", cell: cellNamed(name, view.size) });

describe("the odds", () => {
  test("the draught finds the exit, which settles a 50/50", () => {
    const view = viewOf("X*- / --- / ---");
    expect(betOn(view, "a1")).toMatchObject({ exit: 1, mine: 0 });
    expect(betOn(view, "b1")).toMatchObject({ exit: 0, mine: 1 });
  });

  test("a hole in a flood is shared between the specials on the manifest", () => {
    const view = viewOf("o--- / ---- / B--- / --*X", { challenges: { "bad-deal": 1 }, baited: ["a1", "a3"] });
    expect(betOn(view, "a1")).toMatchObject({
      mine: 0,
      loot: expect.closeTo(0.5),
      bait: expect.closeTo(0.5),
    });
  });

  test("an unmarked hole holds no bait", () => {
    const view = viewOf("o--- / ---- / B--- / --*X", { challenges: { "bad-deal": 1 }, baited: ["a3"] });
    expect(betOn(view, "a1")).toMatchObject({ loot: 1, bait: 0 });
  });

  test("what the numbers count may be a Clover", () => {
    const view = viewOf("*-C / --- / -X-", { challenges: { clover: 1 } });
    expect(betOn(view, "a1").mine).toBe(0.5);
  });

  test("a hidden number still means two or more", () => {
    const view = viewOf("*-*. / ---. / M... / .*.X", { challenges: { "math-test": 1 }, play: ["a3"] });
    expect(view.cells[1].number).toBe("?");
    expect(betOn(view, "c1").mine).toBe(1);
  });

  test("a Poker Chip leaves two cells that are each the exit or a mine", () => {
    const view = viewOf("P... / .... / .... / *..X", { bag: ["poker-chip"], play: ["a1"] });
    expect(betOn(view, "a4")).toMatchObject({ exit: 0.5, mine: 0.5 });
    expect(betOn(view, "c3")).toMatchObject({ exit: 0, mine: 0 });
  });

  test("a Compass rules out the other directions", () => {
    const view = viewOf("N... / .... / .... / *X..", { bag: ["compass"], play: ["a1"], draught: false });
    expect(betOn(view, "b4").exit).toBeGreaterThan(0);
    expect(betOn(view, "d2").exit).toBe(0);
  });
});

describe("with the exit found", () => {
  test("it digs safe ore, unless it will never spend the gold", () => {
    const view = viewOf("o--- / ---- / ---- / --*X");
    expect(planDigging(view, true)).toEqual([reveal(view, "a1")]);
    expect(planDigging(view, false)).toEqual([reveal(view, "d4")]);
  });

  test("it leaves ore that might be a Bad Deal", () => {
    const view = viewOf("o--- / ---- / B--- / --*X", { challenges: { "bad-deal": 1 }, baited: ["a1", "a3"] });
    expect(planDigging(view, true)).toEqual([reveal(view, "d4")]);
  });

  test("on its last life it takes a coin toss for a Stopwatch, but not for ore", () => {
    const ticking = viewOf("S**- / --*- / ---- / --*X", { challenges: { stopwatch: 1 }, lives: 1 });
    const glinting = viewOf("o**- / --*- / ---- / --*X", { lives: 1 });
    expect(betOn(ticking, "a1").mine).toBe(0.5);
    expect(planDigging(ticking, true)).toEqual([reveal(ticking, "a1")]);
    expect(planDigging(glinting, true)).toEqual([reveal(glinting, "d4")]);
  });

  test("it flags the mines for the Vexillologist before it leaves", () => {
    const view = viewOf("*--- / ---- / ---- / --*X", { relics: ["vexillologist"] });
    expect(planDigging(view, true)).toEqual([
      { type: "flag", cell: 0 },
      { type: "flag", cell: 14 },
      reveal(view, "d4"),
    ]);
  });
});
