import { expect } from "@playwright/test";
import { atTheDrain, gameAfter, openGame } from "./support/dungeon/game.ts";
import { battleLog, button, painted, region, roomName, stage, walk } from "./support/dungeon/screen.ts";
import { LIVE_STAGE, test } from "./support/fixtures.ts";
import { framesRequested, settled } from "./support/frames.ts";
import { expectIdleThrough } from "./support/soundness.ts";

test.use(LIVE_STAGE);

/** The live stage has taken over, with its room painted and its figures fetched. */
async function stageIsLive(page) {
  await expect(page.locator("[data-renderer=kaplay][data-loaded=true]")).toBeAttached();
  await painted(page);
}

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
  await stageIsLive(page);
  await expectIdleThrough(page, () => page.waitForTimeout(300));
  const before = await framesRequested(page);
  await pauseAtRoundTwo(page);
  await fightOn(page);
  await expect(page.getByText("Paused")).toBeVisible();
  expect(await framesRequested(page)).toBeGreaterThan(before + 3);
  await button(page, "Edit tactics").click();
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
  await stageIsLive(page);
  await expectIdleThrough(page, () => page.waitForTimeout(500));
});

/** The share of pixels that plainly differ between two screenshots. */
function difference(page, ...shots) {
  return page.evaluate(
    async (pictures) => {
      const [a, b] = await Promise.all(
        pictures.map(async (base64) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          // A blur, because the two stages round their edges differently.
          context.filter = "blur(1px)";
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.filter((value, index) => Math.abs(value - b[index]) > 32).length / a.length;
    },
    shots.map((shot) => shot.toString("base64")),
  );
}

test("the baked figures look as the still ones do, and only this floor's are fetched", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openGame(page, gameAfter());
  await stageIsLive(page);
  await settled(page);
  const live = await stage(page).screenshot();

  await page.emulateMedia({ reducedMotion: "reduce" });
  const stills = stage(page).locator("[data-figure]");
  await expect(stills).toHaveCount(2);
  const still = await stage(page).screenshot();
  const empty = await stage(page).screenshot({ style: "[data-figure] { opacity: 0 }" });
  expect(await difference(page, live, still)).toBeLessThan((await difference(page, empty, still)) / 20);

  await expect.poll(() => fetched.join()).toContain("iron-warden");
  expect(fetched.join()).not.toContain("mirror-queen");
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
