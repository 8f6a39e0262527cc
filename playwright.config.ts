import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Generous, because these limits only catch hangs: speed is measured in bench/.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    // Reading a board waits for it to stop moving. Tests about motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium() },
    screenshot: "only-on-failure",
  },
});
