import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a machine of two is half of them.
    maxWorkers: "100%",
    include: ["src/**/*.test.ts", "scripts/**/*.test.ts"],
    globalSetup: "src/server/testing/postgresSetup.ts",
    // Generous, because these limits only catch hangs: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
