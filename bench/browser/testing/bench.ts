import { expect } from "@playwright/test";
import { test } from "../../../e2e/support/fixtures.ts";

/** The browser tests' fixtures, in which a figure that misses its target fails the run. */
export const bench = test.extend<{ targets: undefined }>({
  targets: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      process.exitCode = 0;
      await use(undefined);
      expect(process.exitCode, "missed targets").toBe(0);
    },
    { auto: true },
  ],
});
