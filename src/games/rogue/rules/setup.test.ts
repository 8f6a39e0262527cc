import { describe, expect, test } from "vitest";
import { rogue as game } from "../content/game.ts";
import { RULESETS } from "../content/offered.ts";
import { MAX_SEED_LENGTH } from "./setup.ts";

describe("starting a run", () => {
  test.each(RULESETS.flatMap(({ id }) => [8, 40].map((size) => [id, size])))(
    "%s can be played at size %i",
    (ruleset, size) => {
      expect(game.view(game.start({ ruleset, size }, "a").state).cells).toHaveLength(size * size);
    },
  );

  test.each([7, 41, 0, -8, 8.5, Number.NaN, Number.POSITIVE_INFINITY])("size %d is refused", (size) => {
    expect(game.start({ ruleset: "classic", size }, "a")).toEqual({
      refused: "bad_setup",
      reason: expect.stringContaining("from 8 to 40"),
    });
  });

  test.each(["", "Classic", "__proto__"])('the ruleset "%s" is refused, with those that exist', (ruleset) => {
    expect(game.start({ ruleset }, "a")).toEqual({
      refused: "bad_setup",
      reason: expect.stringContaining("classic"),
    });
  });

  test.each([
    [{ ruleset: "descent", depth: 0 }, "from 1 to 10"],
    [{ ruleset: "descent", depth: 11 }, "from 1 to 10"],
    [{ ruleset: "descent", depth: 1.5 }, "from 1 to 10"],
    [{ ruleset: "descent", kit: "tourist" }, "miner, apprentice, prospector, sapper, surveyor and chancer"],
    [{ ruleset: "classic", depth: 2 }, "Classic has no depths"],
    [{ ruleset: "classic", kit: "miner" }, "Classic has no kit"],
  ])("%j is refused, with what there is", (setup, advice) => {
    expect(game.start(setup, "a")).toEqual({ refused: "bad_setup", reason: expect.stringContaining(advice) });
  });

  test("any text is a seed, and each has its own board", () => {
    const seeds = ["", " ", "a", "A", "a/b?c&d", "💣", "\ud83d", "\0", "x".repeat(MAX_SEED_LENGTH)];
    const states = seeds.map((seed) => game.start({ ruleset: "classic" }, seed).state);
    expect(states.map(({ seed }) => seed)).toEqual(seeds);
    expect(new Set(states.map(({ cells }) => JSON.stringify(cells))).size).toBe(seeds.length);
  });

  test("a seed too long for a link is refused, with the limit", () => {
    expect(game.start({ ruleset: "classic" }, "x".repeat(MAX_SEED_LENGTH + 1)).reason).toContain(
      String(MAX_SEED_LENGTH),
    );
  });
});
