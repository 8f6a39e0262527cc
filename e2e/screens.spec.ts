import { expect } from "@playwright/test";
import { PASSWORD } from "./support/account.ts";
import { loseBoard, startBoard, winBoard } from "./support/board.ts";
import { FULL_MOTION, test } from "./support/fixtures.ts";
import { mouse } from "./support/hands.ts";
import { expectIdle, expectSound } from "./support/soundness.ts";
import { mapCanvas, openTile } from "./support/world.ts";

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 740 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test("every page passes axe and fits the width", async ({ page }) => {
      const headings = {
        "/": "Underfoot",
        "/world": "Little Fox",
        "/settings": "Settings",
        "/credits": "Credits",
        "/world/999/1": "No tile here",
        "/nowhere": "Nothing here",
      };
      for (const [address, name] of Object.entries(headings)) {
        await page.goto(address);
        await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
        await expectSound(page, address);
      }
    });

    test("so does a board, in every state", async ({ page }) => {
      await openTile(page, 2);
      await startBoard(page, mouse(page));
      await expectSound(page, "playing");
      await page.keyboard.press("?");
      await page.getByRole("dialog").waitFor();
      await expectSound(page, "controls");
      await page.keyboard.press("Escape");
      await expectSound(page, "paused");
      await page.keyboard.press("p");
      await loseBoard(page, mouse(page));
      await page.keyboard.press("s");
      await expectSound(page, "lost");
      await openTile(page, 1);
      await winBoard(page, mouse(page));
      await expectSound(page, "won");
      await page.keyboard.press("m");
      await mapCanvas(page).waitFor();
      await expectSound(page, "the map with progress");
    });
  });
}

test.describe("with motion", () => {
  test.use(FULL_MOTION);

  test("every page comes to rest", async ({ page }) => {
    await page.request.post("/api/v1/auth/register", { data: { username: "idler", password: PASSWORD } });
    const lastToShow = {
      "/": "This week",
      "/learn": "The goal",
      "/leaderboard": "Ends in",
      "/u/idler": "Achievements",
      "/account": "Signing in",
      "/practice/records": "No win yet",
      "/settings": "Question marks",
      "/credits": "CC BY 3.0",
    };
    for (const [address, text] of Object.entries(lastToShow)) {
      await page.goto(address);
      await page.getByText(text).first().waitFor();
      await test.step(address, () => expectIdle(page));
    }
  });
});

test("a page that a key leads to takes the focus", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Settings" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Underfoot" })).toBeFocused();
});

test("tips show on a first visit, and stay away once dismissed", async ({ page }) => {
  const tips = page.getByRole("note", { name: "How to play" });
  await page.goto("/world");
  await tips.waitFor();
  const place = await mapCanvas(page).boundingBox();
  await tips.getByRole("button", { name: "Got it" }).click();
  await expect(tips).toBeHidden();
  expect(await mapCanvas(page).boundingBox(), "the map stays where it was").toEqual(place);
  await page.reload();
  await mapCanvas(page).waitFor();
  await expect(tips).toBeHidden();
  await page.keyboard.press("1");
  await expect(tips).toContainText("right-click to flag");
});

test("a screen whose code cannot be fetched shows a way back", async ({ page }) => {
  await page.goto("/");
  await page.route("**/assets/CreditsPage-*.js", (route) => route.fulfill({ status: 404 }));
  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.getByRole("heading", { name: "Something broke" })).toBeVisible();
  await page.unroute("**/assets/CreditsPage-*.js");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("link", { name: "CC BY 3.0" })).toBeVisible();
});

test("moves make sounds, unless they are muted", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  const audible = () => page.evaluate(() => window.peaks.filter((peak) => peak > 0.05).length);
  await openTile(page, 3);
  const { grid, seen } = await startBoard(page, mouse(page));
  await expect.poll(audible).toBe(1);

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("switch", { name: "Mute" }).click();
  await page.goBack();
  await page.getByRole("button", { name: "Resume" }).first().click();
  await mouse(page).flag(grid, seen.indexOf("covered"));
  await page.getByRole("button", { name: "Mines left 39" }).waitFor();
  expect(await audible()).toBe(1);
});
