import { expect } from "@playwright/test";
import { gameAfter, openGame, travel } from "../../e2e/support/dungeon/game.ts";
import { battleLog, button, stage } from "../../e2e/support/dungeon/screen.ts";
import { LIVE_STAGE } from "../../e2e/support/fixtures.ts";
import { settled } from "../../e2e/support/frames.ts";
import { reportGrowth } from "./memory.ts";
import { bench } from "./testing/bench.ts";

bench.use(LIVE_STAGE);

bench("memory over 50 fights", async ({ page }) => {
  await openGame(page, gameAfter(...travel("cells-forge", "cells-dummy")));

  await reportGrowth(page, { what: "fights", rounds: 50, settled }, async () => {
    await button(page, "Spar").click();
    await button(page, "Speed 4×").click();
    await button(page, "Fight").click();
    await expect(battleLog(page)).toContainText("Round 2");
    await expect(stage(page)).toHaveAttribute("data-renderer", "kaplay");
    await button(page, "Continue").click();
  });
});
