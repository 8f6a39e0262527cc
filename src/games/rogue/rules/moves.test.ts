import { describe, expect } from "vitest";
import { testCases } from "../testing/cases.ts";

const key = { B: "bad-deal", D: "diamond", R: "remote-control", P: "pickaxe" };

describe("a reveal", () => {
  testCases(
    {
      "floods round specials and leaves them covered": {
        board: `
          . . . . .
          . o . D .
          . . . . .
          B . . . .
          . . . * X`,
        play: "a1",
        picture: ["0 0 0 0 0", "0 . 0 . 0", "0 0 0 0 0", ". 0 1 1 1", "0 0 1 . ."],
      },
      "of a special floods nothing, though no mine is near": {
        board: "o . . / . . . / . * X",
        play: "a1",
        picture: ["o . .", ". . .", ". . ."],
      },
      "never floods into the exit": {
        board: ". . / . X",
        play: "a1",
        picture: ["0 0", "0 ."],
        after: { phase: "level" },
      },
      "floods through a wrong flag, and lifts it": {
        board: ". . / . X",
        play: "flag b1, a1",
        check: (run) => expect(run.at("b1")).toMatchObject({ open: true, flagged: false }),
      },
      "is refused on an open or a flagged cell": {
        board: "- * / . X",
        play: "flag b1",
        refuses: { a1: "nothing_to_do", b1: "nothing_to_do" },
      },
      "is refused off the board": {
        board: "- * / . X",
        play: "a2",
        check(run) {
          for (const cell of [-1, 4, 0.5, Number.NaN])
            expect(run.game.apply(run.state, { type: "reveal", cell }).refused).toBe("off_the_board");
        },
      },
    },
    { key },
  );
});

describe("a flag", () => {
  testCases({
    "goes on and comes off": {
      board: "- * / . X",
      play: "flag b1, flag a2, flag b1",
      log: ["player unflags b1"],
      picture: ["1 .", "F ."],
      refuses: { "flag a1": "nothing_to_do" },
    },
    "that an effect placed can be lifted, and what it told is kept": {
      board: "- * / . X",
      relics: ["pioneer"],
      play: "start, flag b1",
      check: (run) => expect(run.at("b1")).toEqual({ shown: false, flagged: false, effectFlag: "mine" }),
      refuses: { b1: undefined },
    },
  });
});

describe("a chord", () => {
  testCases(
    {
      "clicks each unflagged neighbour in reading order, specials too": {
        board: ". * o . / . - . . / D . . . / * . * X",
        play: "flag b1, chord b2",
        log: [
          "player opens a1 c1",
          "ore +1 gold",
          "player opens a2 c2 a3",
          "diamond +5 gold",
          "player opens b3 c3",
        ],
      },
      "trusts a wrong flag, and goes on past the mine": {
        board: "- * . / . . . / . . X",
        play: "flag a2, chord a1",
        log: ["player opens b1", "mine -1 life", "player opens b2"],
      },
      "stops at the exit": {
        board: "- X / * o",
        play: "flag a2, chord a1",
        log: ["player opens b1", "levelCleared", "level +3 gold"],
      },
      "stops at the last life, short of the exit": {
        board: "- * / . X",
        lives: 1,
        play: "flag a2, chord a1",
        log: ["player opens b1", "mine -1 life", "lost"],
      },
      "passes over a cell that an earlier click flagged": {
        board: "- R . / . * . / . . X",
        play: "flag a2, chord a1",
        log: ["player opens b1", "remote-control acts on b2"],
      },
      "passes over a cell that an earlier click opened": {
        board: "- P * / o * * / . . X",
        play: "flag b2, chord a1",
        log: ["player opens b1", "pickaxe opens a2", "ore +1 gold", "pickaxe idles"],
      },
      "needs as many flags as its number, and no more": {
        board: `
          - * * -
          . * . .
          . . . .
          - * . X`,
        play: "flag b1, flag a3, flag b3",
        refuses: { "chord a1": "nothing_to_do", "chord a4": "nothing_to_do" },
      },
      "does not count an orange flag": {
        board: "- B . / * . . / . . X",
        relics: ["researcher"],
        play: "start",
        refuses: { "chord a1": "nothing_to_do" },
      },
      "leaves an orange flag shut": {
        board: "- B . / * . . / . . X",
        relics: ["researcher"],
        play: "start, flag a2, chord a1",
        log: ["player opens b2"],
      },
      "leaves a hole that may be bait shut": {
        board: "- B . / * . . / . . X",
        baited: ["b1"],
        play: "flag a2, chord a1",
        log: ["player opens b2"],
      },
      "is refused on a Safe tile, a special, a covered cell and a finished number": {
        board: `
          - o . .
          D . . .
          . . - -
          X . * -`,
        play: "b1, flag c4",
        refuses: {
          "chord a1": "nothing_to_do",
          "chord b1": "nothing_to_do",
          "chord b3": "nothing_to_do",
          "chord d4": "nothing_to_do",
        },
      },
    },
    { key },
  );
});
