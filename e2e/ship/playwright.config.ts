import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config.ts";

// These install and build from nothing, several times over, so they are kept out of `npm test`.
export default defineConfig({
  ...everyday,
  testDir: ".",
  outputDir: "../../test-results/ship",
  projects: [{ name: "ship", testMatch: "*.ship.ts" }],
  workers: 1,
  timeout: 20 * 60_000,
});
