import { describe, expect } from "vitest";
import { testCases, testItems } from "../../testing/cases.ts";
import { IN_STILL_AIR, oilLeft } from "../../testing/descent.ts";
import { CREDIT, CREDIT_RELICS } from "./credit.ts";
import { DEMOLITION, DEMOLITION_RELICS } from "./demolition.ts";
import { PROSPECTING, PROSPECTING_RELICS } from "./prospecting.ts";
import { SURVEY, SURVEY_RELICS } from "./survey.ts";

/** The ore on c1 pays 4, and that on a4 pays 1. The number on c2 is a 3. */
const board = ".*o* / .... / .*.. / o..X";
/** The top row is a 2, four 3s and a 2. The ores pay 4, 9 and 9. */
const CORRIDOR = "...... / ****** / ...... / ...... / ****** / oo.o.X";

describe("Demolition", () => {
  testItems(
    [DEMOLITION, ...DEMOLITION_RELICS],
    {
      demolition: {
        "gives oil and gold for a mine, with three relics": {
          board,
          relics: ["gambler", "lapidarist", "resurrector"],
          play: "b1",
          after: { gold: 8 + 4, ...oilLeft(11) },
        },
        "gives none with two": { board, relics: ["gambler", "lapidarist"], play: "b1", after: oilLeft(10) },
      },
      diffuser: {
        "spares the first mine only": { board, play: "b1, d1", after: { lives: 2 } },
        "does not spare a trap": { board: "B*. / ... / ..X", play: "a1", after: { lives: 2 } },
      },
      gambler: {
        "wins below 40": { board, rolls: [39], play: "b1", after: { lives: 3 } },
        "loses at 40": { board, rolls: [40], play: "b1", after: { lives: 2 } },
        "plays for gilded mines too": { board: "$.. / ... / ..X", play: "a1", after: { lives: 3 } },
      },
      lapidarist: {
        "pays for a disarmed mine": { board, gear: ["probe"], play: "use probe b1", after: { gold: 8 } },
      },
      "chain-reaction": {
        "disarms a whole chain, however long": {
          board: `${"*".repeat(30)} / ${Array(28).fill("o".repeat(30)).join(" / ")} / *X${"o".repeat(28)}`,
          play: "a1",
          after: { lives: 2, manifest: { mine: { remaining: 1 } } },
        },
      },
      "short-fuse": {
        "gives a tool back": {
          board,
          gear: ["probe"],
          play: "use probe a1, use probe a2, b1",
          log: ["player opens b1", "mine -1 life", "short-fuse acts"],
          refuses: { "use probe b2": undefined },
        },
      },
      "powder-monkey": {
        "lets blasted ore pay": {
          board,
          gear: ["blast"],
          play: "use blast b2",
          after: { gold: 4, lives: 3 },
        },
      },
      "wide-bore": {
        "widens the Blast": {
          board,
          gear: ["blast"],
          play: "use blast b2",
          after: { manifest: { mine: { remaining: 0 } }, expedition: { tools: [{ reach: 2 }] } },
        },
      },
      resurrector: {
        "and a rest make one life three": {
          board: "X",
          gold: 100,
          lives: 1,
          play: "a1, a1",
          after: { lives: 3 },
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("Prospecting", () => {
  testItems(
    [PROSPECTING, ...PROSPECTING_RELICS],
    {
      prospecting: {
        "makes poor ore up": {
          board,
          relics: ["vein", "mother-lode", "entrepreneur"],
          play: "a4",
          log: ["player opens a4", "ore +1 gold", "prospecting +8 gold"],
        },
      },
      vein: {
        "doubles ore beside the last, and no other": {
          board: CORRIDOR,
          play: "a6, b6, d6",
          after: { gold: 4 + 18 + 9, effects: [{ cells: [33] }] },
        },
      },
      "mother-lode": {
        "gives oil on a 4": { board: "*o* / *.* / ..X", play: "b1", after: oilLeft(12) },
        "gives none on a 3": { board: CORRIDOR, play: "b6", after: oilLeft(10) },
      },
      "tax-collector": {
        "adds to ore, and to another relic's gold": {
          board: CORRIDOR,
          relics: ["vein"],
          play: "a6, b6",
          after: { gold: 4 + 18 + 3 * 1 },
        },
      },
      accountant: {
        "pays for a streak": { board: CORRIDOR, play: "a6, b6, d6", after: { gold: 22 + 2 + 4 } },
        "pays no more after the fourth": {
          board: "ooooo. / ...... / ...... / ...... / ...... / .....X",
          play: "a1, b1, c1, d1, e1",
          after: { gold: 2 + 4 + 6 + 6 },
        },
        "starts again after a dry dig": { board: CORRIDOR, play: "a6, a1, b6", after: { gold: 13 } },
      },
      "number-cruncher": {
        "pays for dry digs, and for no other": { board: CORRIDOR, play: "a1, b1, a2", after: { gold: 5 } },
      },
      entrepreneur: {
        "marks two ores": { board, play: "start", log: ["entrepreneur acts on c1 a4"] },
        "adds ore": {
          board: "X",
          gold: 100,
          play: "a1, a1, proceed",
          check: ({ view, game, state }) =>
            expect(view.manifest.ore.total).toBe(game.bookOf(view).listedLevel(state).ore + 3),
        },
      },
      mathematician: {
        "opens the highest covered numbers": {
          board: "...... / ****** / ------ / ------ / ------ / -----X",
          play: "start",
          check: (run) => expect(run.picture[0]).toBe(". 3 3 3 3 ."),
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("Survey", () => {
  const flags = [..."abcdef"].map((column) => `flag ${column}2`).join(", ");
  testItems(
    [SURVEY, ...SURVEY_RELICS],
    {
      survey: {
        "sells the map toward the toll": {
          board: "--# / --* / ..X",
          relics: ["pioneer", "researcher", "vexillologist"],
          play: "c3",
          after: { expedition: { leaving: { gains: [{ source: "survey", gold: 3 }], short: 97 } } },
        },
        "pays more for a fourth relic": {
          board: "--# / --* / ..X",
          relics: ["pioneer", "researcher", "vexillologist", "wick"],
          play: "c3",
          after: { expedition: { leaving: { gains: [{ source: "survey", gold: 4 }] } } },
        },
      },
      canary: {
        "marks the nearest ore on the sixth dry dig": {
          board: CORRIDOR,
          play: "a1, b1, c1, d1, e1, f4",
          log: ["player opens f4", "dry-dig -1 oil", "canary acts on d6"],
        },
      },
      wick: {
        "saves the oil on a high number, even in the dark": {
          board: ".*. / *.* / .*X",
          oil: 0,
          play: "b2",
          log: ["player opens b2", "wick acts"],
        },
        "saves none on a 2": { board: CORRIDOR, play: "a1", after: oilLeft(9) },
      },
      cartographer: {
        "saves the oil at the edge and beside rock, and not elsewhere": {
          board: ".*... / ..... / .*.*. / ..... / #.*.X",
          play: "a1, b4, c2",
          after: oilLeft(9),
        },
      },
      mole: {
        "opens the plain cells around a remote dig": {
          board,
          play: "c2",
          picture: [". . . .", ". 2 3 1", ". . 1 0", ". . 1 ."],
        },
        "does nothing beside an open cell": {
          board: "-*o* / .... / .*.. / o..X",
          play: "b2",
          log: ["player opens b2", "dry-dig -1 oil"],
        },
      },
      pioneer: {
        "opens a Safe cell that is still covered": {
          board: "--*. / --.. / *... / .*.X",
          play: "start",
          check: (run) => expect(run.log[0]).toMatch(/^pioneer opens d3/),
        },
        "says so when there is none": { board: CORRIDOR, play: "start", log: ["pioneer idles"] },
      },
      researcher: {
        "disarms what reeks, and no Stopwatch": {
          board: "GB* / C.S / ..X",
          play: "start",
          log: ["researcher opens a1 b1"],
        },
      },
      vexillologist: {
        "pays once for eight right flags": {
          board: CORRIDOR,
          play: `${flags}, flag a5, flag b5, flag b5, flag c5`,
          after: oilLeft(14),
        },
        "gives no second try": {
          board: CORRIDOR,
          play: `${flags}, flag a5, flag a1, flag a1, flag b5`,
          after: oilLeft(10),
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("Credit", () => {
  const prices = ({ view: { shop } }) => [shop.rerollPrice, ...shop.offers.map(({ price }) => price)];
  testItems(
    [CREDIT, ...CREDIT_RELICS],
    {
      credit: {
        "lowers the toll, and keeps a debt from doubling": {
          board: "X",
          gold: 65,
          relics: ["tab", "loan-shark", "debt-collector"],
          play: "a1, a1",
          after: { gold: -20 },
        },
      },
      tab: {
        "sells on credit": {
          board: "X",
          gold: 100,
          play: "a1, a1, buy extra-life",
          after: { lives: 4 },
          check: ({ view }) => expect(view.gold).toBeLessThan(0),
        },
        "stops at −60": { board: "X", gold: 70, play: "a1, a1", refuses: { reroll: "too_dear" } },
      },
      "loan-shark": {
        "raises ore all through a level entered in debt": {
          board: CORRIDOR,
          gold: -1,
          play: "start, a6, b6",
          after: { gold: -1 + 6 + 14 },
        },
        "does nothing otherwise": { board: CORRIDOR, play: "start, a6", after: { gold: 4 } },
      },
      "pawn-ticket": {
        "refills the lamp and the tools once": {
          board: CORRIDOR,
          oil: 1,
          gear: ["probe"],
          play: "use probe a3, a1, b1, c1, d1",
          after: { gold: -10, expedition: { oil: { left: 0 }, tools: [{ left: 2 }] } },
        },
      },
      "debt-collector": {
        "pays a debtor once, for digging out": {
          board: CORRIDOR,
          gold: -5,
          play: "start, a6, b6, d6",
          after: { lives: 4, ...oilLeft(13) },
        },
        "pays nothing for the debt alone": {
          board: CORRIDOR,
          gold: -5,
          play: "start, a6",
          after: { lives: 3 },
        },
        "pays others nothing": { board: CORRIDOR, play: "start, a6", after: { lives: 3 } },
      },
      cheapskate: {
        "adds half": { board, gold: 31, play: "start", after: { gold: 46 } },
        "up to its limit": { board, gold: 200, play: "start", after: { gold: 240 } },
      },
      couponer: {
        "lowers every price, the reroll's and the life's too, and the toll": {
          board: "X",
          gold: 100,
          play: "a1, a1",
          after: { gold: 10 },
          check(run) {
            const cut = prices(run);
            run.state = { ...run.state, relics: ["wick"] };
            expect(cut).toEqual(prices(run).map((price) => price * 0.8));
          },
        },
      },
      "personal-shopper": {
        "marks the tiles bought": {
          board: "Z*o / ... / ..X",
          play: "start",
          log: ["personal-shopper acts on a1"],
        },
        "adds an offer": {
          board: "X",
          gold: 100,
          play: "a1, a1",
          check: ({ view }) => expect(view.shop.offers).toHaveLength(7),
        },
      },
      minimalist: {
        "pays toward the toll for oil that is left, as the forecast says": {
          board: CORRIDOR,
          gold: 70,
          play: "a6, b6, d6, f6",
          after: { expedition: { leaving: { gains: [{ source: "minimalist", gold: 10 }], short: 0 } } },
          check: (run) => expect(run.play("f6").view.gold).toBe(2),
        },
        "pays nothing for a level that was skipped": {
          board: CORRIDOR,
          play: "f6",
          after: { expedition: { leaving: { gains: [] } } },
        },
      },
    },
    IN_STILL_AIR,
  );
});

describe("combinations", () => {
  testCases(
    {
      "a Blast into a chain of mines pays for each, with tax, and fills the lamp": {
        board: CORRIDOR,
        gear: ["blast"],
        relics: ["lapidarist", "chain-reaction", "powder-monkey", "tax-collector"],
        play: "use blast a6",
        after: { gold: 6 * (8 + 1) + 6 * (4 + 1) + (4 + 1) + (9 + 1), lives: 3, ...oilLeft(16) },
      },
      "a dud recharges the tools for nothing": {
        board,
        gear: ["probe"],
        relics: ["diffuser", "short-fuse"],
        play: "use probe a1, b1",
        after: { lives: 3, expedition: { tools: [{ left: 2 }] } },
      },
      "the Tab makes the debt that the Loan Shark and the Debt Collector feed on": {
        board: "X",
        gold: 85,
        relics: ["tab", "loan-shark", "debt-collector"],
        play: "a1, a1, reroll, proceed",
        check: ({ view }) =>
          expect(view.effects.map(({ source }) => source)).toEqual(["loan-shark", "debt-collector"]),
      },
    },
    IN_STILL_AIR,
  );
});
