import { expect } from "vitest";
import { testItems } from "../../testing/cases.ts";
import { IN_DESCENT, oilLeft } from "../../testing/descent.ts";
import { STANDING_RULES } from "./standingRules.ts";

const board = "...... / ****** / ...... / ...... / ****** / o.o..X";

testItems(
  STANDING_RULES,
  {
    "fresh-air": {
      "shows the exit from a cell beside it, and gives oil once": {
        board,
        play: "a6, e6, f5",
        after: { exit: 35, ...oilLeft(13) },
        refuses: { "flag f6": "nothing_to_do" },
        check: ({ view }) => expect(view.cells.filter(({ draught }) => draught > 0)).toEqual([]),
      },
      "rewards a player who works out where it is": {
        board,
        play: "f6",
        log: ["player finds the exit", "fresh-air +4 oil"],
      },
      "leaves that working out to the player": {
        board: "------ / ------ / ------ / ------ / ****** / *****X",
        play: "flag a6",
        after: { exit: null },
      },
    },
    daylight: {
      "shows the exit as the lamp goes out, and gives no oil": {
        board,
        oil: 1,
        play: "a1",
        after: { exit: 35, lives: 3, ...oilLeft(0) },
      },
      "waits for a relic that refills the lamp": {
        board,
        oil: 1,
        relics: ["pawn-ticket"],
        play: "a1",
        after: { exit: null },
      },
    },
  },
  IN_DESCENT,
);
