import { expect } from "@playwright/test";
import { dungeon, findEscape, gameAfter, openGame, travel } from "../../e2e/support/dungeon/game.ts";
import { battleLog, button, painted, stage } from "../../e2e/support/dungeon/screen.ts";
import { LIVE_STAGE } from "../../e2e/support/fixtures.ts";
import { settled } from "../../e2e/support/frames.ts";
import { median, percentile, report } from "../support/figures.ts";
import { traceTasks, workPerFrame } from "./mainThread.ts";
import { reportGrowth } from "./memory.ts";
import { bench } from "./testing/bench.ts";

bench.use(LIVE_STAGE);

const FOUR_FOES = ["crown-guard", "the-marshal", "wall-archer", "storm-gargoyle"];

/** The crafter bot's hero at the last boss's door, with four foes in the boss's place. */
function beforeFourFoes() {
  const { seed, commands } = findEscape();
  let { state } = dungeon.start({ name: "Wren" }, seed);
  for (const command of commands) {
    if (command.type === "fight" && state.room === "ramparts-boss") break;
    state = dungeon.apply(state, command).state;
  }
  return {
    ...state,
    visits: { ...state.visits, [state.room]: { ...state.visits[state.room], foes: FOUR_FOES } },
  };
}

bench.describe(() => {
  // Filling pixels is a graphics card's work. Emulated at full size, it would leave a few frames a second, each with
  // a whole turn's script in it. So the page is laid out at full size, and drawn with a sixteenth of the pixels.
  bench.use({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.25 });

  bench("a frame of a four-foe fight", async ({ page }) => {
    await openGame(page, beforeFourFoes());
    await expect(stage(page)).toHaveAttribute("data-renderer", "kaplay");
    await painted(page);
    // The floor's figures are fetched on arrival, which for a player is long before its boss.
    await page.waitForLoadState("networkidle");
    await settled(page);
    const tasks = await traceTasks(page, async () => {
      await button(page, "Fight").click();
      await page.waitForTimeout(15_000);
    });
    const frames = workPerFrame(tasks);
    report("Frames in 15 s of a four-foe fight", frames.length, "", { atLeast: 450 });
    report("  work for a frame, median", median(frames), " ms");
    report("  work for a frame, p95", percentile(frames, 0.95), " ms", { atMost: 8 });
  });
});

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
