import { expect } from "@playwright/test";
import { gameAfter, openGame, travel } from "./support/dungeon/game.ts";
import { battleLog, button, painted, region, roomName, stage, walk } from "./support/dungeon/screen.ts";
import { LIVE_STAGE, test } from "./support/fixtures.ts";
import { framesRequested } from "./support/frames.ts";
import { expectIdleThrough } from "./support/soundness.ts";

test.use(LIVE_STAGE);

const atTheDrain = () => gameAfter(...travel("cells-combat"));

async function fightOn(page) {
  await button(page, "Speed 4×").click();
  await button(page, "Fight").click();
  await expect(battleLog(page)).toContainText("Round 2");
}

/** From within the page, because on a busy machine the fight would be over before a click from outside arrived. */
function pauseAtRoundTwo(page) {
  return button(page, "Fight").evaluate((toggle) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("[role=log]")?.textContent.includes("Round 2")) return;
      watcher.disconnect();
      toggle.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}

test("the stage moves in a fight, and asks for no frame when paused or exploring", async ({ page }) => {
  await openGame(page, atTheDrain());
  await expect(stage(page)).toHaveAttribute("data-renderer", "kaplay");
  await painted(page);
  await expectIdleThrough(page, () => page.waitForTimeout(300));
  const before = await framesRequested(page);
  await pauseAtRoundTwo(page);
  await fightOn(page);
  await expect(page.getByText("Paused")).toBeVisible();
  expect(await framesRequested(page)).toBeGreaterThan(before + 3);
  await expectIdleThrough(page, () => page.waitForTimeout(500));

  // A click that changes a rule leaves the stage and the focus as they were.
  await stage(page).evaluate((element) => {
    window.removed = 0;
    const count = (changes) =>
      changes.forEach(({ removedNodes }) => {
        window.removed += removedNodes.length;
      });
    new MutationObserver(count).observe(element.parentElement, { childList: true, subtree: true });
  });
  await button(page, /^Move rule 1/).press("ArrowDown");
  await button(page, "Speed 2×").click();
  await expect(button(page, "Speed 2×")).toBeFocused();
  expect(await page.evaluate(() => window.removed)).toBe(0);

  await button(page, "Run").click();
  await walk(page, "The Shackle Forge");
  await expect(stage(page)).toHaveAttribute("data-renderer", "kaplay");
  await painted(page);
  await expectIdleThrough(page, () => page.waitForTimeout(500));
});

test("a fight goes on when the WebGL context is lost", async ({ page }) => {
  await openGame(page, atTheDrain());
  await expect(stage(page)).toHaveAttribute("data-renderer", "kaplay");
  await stage(page).evaluate((element) => {
    for (const canvas of element.querySelectorAll("canvas"))
      canvas.getContext("webgl")?.getExtension("WEBGL_lose_context").loseContext();
  });
  await fightOn(page);
  await expect(stage(page)).toHaveAttribute("data-renderer", "still");
});

test("without WebGL the stage stands still, and a fight is won all the same", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  await openGame(page, atTheDrain());
  await fightOn(page);
  await expect(stage(page)).toHaveAttribute("data-renderer", "still");
  await button(page, "Skip").click();
  await expect(region(page, "Victory")).toBeVisible();
  await button(page, "Continue").click();
  await expect(roomName(page, "The Drain")).toBeVisible();
  await expect(region(page, "Ways out").getByRole("button")).toHaveCount(2);
});
