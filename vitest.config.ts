import { defineConfig } from "vitest/config";

/** These keep no state, so they can share their imports, which is most of their time. */
const SHARING = [
  "src/{kernel,minefield,mapmaking,protocol}/**/*.test.ts",
  "src/games/*/{rules,content,bots}/**/*.test.ts",
  "src/games/dungeon/ui/!(saves)/**/*.test.ts",
  "src/server/!(db)/**/*.test.ts",
];

// Generous, because these limits only catch hangs: no test measures speed.
const limits = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a machine of two is half of them.
    maxWorkers: "100%",
    globalSetup: "src/server/testing/postgresSetup.ts",
    projects: [
      { test: { ...limits, name: "sharing", include: SHARING, isolate: false } },
      { test: { ...limits, name: "apart", include: ["{src,scripts}/**/*.test.ts"], exclude: SHARING } },
    ],
  },
});
