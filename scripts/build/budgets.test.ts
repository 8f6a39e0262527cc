import { expect, test } from "vitest";
import { BUDGETS, checkBudgets } from "./budgets.ts";

const manifest = {
  "index.html": { file: "page.js", imports: ["shared"], dynamicImports: ["elsewhere"] },
  shared: { file: "shared.js" },
  elsewhere: { file: "elsewhere.js" },
  ...Object.fromEntries(
    BUDGETS.map(({ module }) => [module, { file: "game.js", imports: ["shared", "index.html"] }]),
  ),
};

test("a shared script counts once, and one that loads later not at all", () => {
  expect(checkBudgets(manifest, () => 60_000)[0]).toContain("180.0 KB");
});

test("going over a budget fails the build", () => {
  expect(() => checkBudgets(manifest, () => 70_000)).toThrow("/world needs 210.0 KB");
});

test("a game that is no longer its own chunk fails it too", () => {
  expect(() => checkBudgets({ "index.html": { file: "page.js" } }, () => 1)).toThrow("no chunk");
});
