import { expect, test } from "vitest";
import { Scenario } from "./scenario.ts";

const movesOf = (play = []) =>
  [play].flat().flatMap((move) => (typeof move === "string" ? move.split(", ") : move));

/** The moves that take a new hero up to the second floor's first room. */
export const UPSTAIRS = "travel den, clear, travel gate, clear, travel throne, clear, travel landing";

/**
 * A test for each named case: a `Scenario`'s set-up, the moves to `play`, and at least one thing that must follow.
 * - `news`: what the last move told.
 * - `after`: parts of the view.
 * - `refuses`: moves that are then refused, each with its code, or undefined for one that is not.
 * - `check`: a function of the run.
 *
 * `shared` holds defaults for the set-up, and moves to make first.
 */
export function testCases(cases, { play: opening, ...shared } = {}) {
  for (const [name, { play, news, after, refuses = {}, check, ...own }] of Object.entries(cases)) {
    test(name, () => {
      expect.hasAssertions();
      const run = new Scenario({ ...shared, ...own, hero: { ...shared.hero, ...own.hero } });
      run.play(...movesOf(opening), ...movesOf(play));

      if (news) expect(run.news).toEqual(news);
      if (after) expect(run.view).toMatchObject(after);
      for (const [move, code] of Object.entries(refuses)) expect(run.attempt(move).refused, move).toBe(code);
      check?.(run);
    });
  }
}
