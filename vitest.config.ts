import { defineConfig } from "vitest/config";

const PURE = [
  "src/{kernel,minefield,mapmaking,protocol}/**/*.test.ts",
  "src/games/*/{rules,content,bots}/**/*.test.ts",
];

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a machine of two is half of them.
    maxWorkers: "100%",
    // Generous, because these limits only catch hangs: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Pure code keeps no state, so its tests can share their imports, which is most of their time.
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      {
        extends: true,
        test: {
          name: "rest",
          include: ["src/**/*.test.ts", "scripts/**/*.test.ts"],
          exclude: PURE,
          globalSetup: "src/server/testing/postgresSetup.ts",
        },
      },
    ],
  },
});
