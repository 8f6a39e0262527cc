import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config.ts";

// For `npm run freeze`. The test that opens what it wrote runs with all the others.
export default defineConfig({
  ...everyday,
  testDir: ".",
  outputDir: "../../test-results/freeze",
  projects: [{ name: "freeze", testMatch: "*.freeze.ts" }],
  timeout: 10 * 60_000,
  use: { ...everyday.use, actionTimeout: 60_000, navigationTimeout: 60_000 },
});
