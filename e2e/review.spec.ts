import { expect, type Page } from "@playwright/test";
import { oddsIn } from "#minefield/coach/advice.ts";
import { writeRawvf } from "#minefield/files/writeRawvf.ts";
import { played } from "#minefield/review/testing/played.ts";
import { seenFromView } from "#minefield/view.ts";
import {
  boardCanvas,
  loseBoard,
  readBoard,
  result,
  solveBoard,
  startBoard,
  winBoard,
} from "./support/board.ts";
import { test } from "./support/fixtures.ts";
import { mouse } from "./support/hands.ts";
import { expectIdle, expectSound } from "./support/soundness.ts";
import { openTile } from "./support/world.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
const review = (page: Page) => page.getByRole("region", { name: "Review" });

test("a win by logic alone is marked clean, and its review is one press away", async ({ page }) => {
  await page.goto("/practice?size=9x9x10&mode=no-guess&seed=coach&start=4,4&v=1");
  await startBoard(page, mouse(page));
  await solveBoard(page, mouse(page));
  await expect(result(page)).toContainText("Clean");
  await button(page, "Review the clean game").click();
  await expect(review(page)).toContainText("A clean game");
});

test("a file's review shows each moment's proof, and playing on leaves the game in progress alone", async ({
  page,
}) => {
  await page.goto("/practice?size=9x9x10&mode=no-guess&seed=coach&start=4,4&v=1");
  const { seen: inProgress } = await startBoard(page, mouse(page));
  // Behind a 1-2-1: a click on an open cell, a lucky guess, and a mine that the numbers prove.
  const game = played("... ... *.* ... .*.", "reveal 0", "reveal 1", "reveal 9", "reveal 6");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open").click();
  await (await choosing).setFiles({
    name: "game.rawvf",
    mimeType: "",
    buffer: Buffer.from(writeRawvf(game)),
  });

  await expect(review(page)).toContainText("Lost to a mistake");
  await expect(review(page).getByRole("button")).toHaveText([
    "1 mistake",
    "1 lucky guess",
    "1 pause",
    "1 wasted click",
  ]);
  await page.locator("[data-moment=lucky]").click();
  await expect(coach(page)).toContainText(/A lucky guess.*1-2 pattern.*Column 2, row 3: safe/);
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await expectSound(page, "a review");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(coach(page)).toHaveAttribute("data-coach", "beside");
  await expect(button(page, "The next move")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await expectIdle(page);
  await page.keyboard.press("k");
  await expect(coach(page)).toContainText("A provable mine");

  // At the mine, a hint and playing on are both about the position before it.
  await page.keyboard.press("h");
  await expect(coach(page)).toContainText("The ticked cell is safe");
  await button(page, "Play on").click();
  await expect(page.getByText("From move 3")).toBeVisible();
  for (const cell of [7, 10, 11, 12, 14]) await mouse(page).open((await readBoard(page)).grid, cell);
  await expect(result(page)).toContainText("Cleared");
  await page.goBack();
  await expect(review(page)).toContainText("Lost to a mistake");

  await page.goBack();
  await button(page, "Resume").first().click();
  await expect.poll(async () => (await readBoard(page)).seen).toEqual(inProgress);
});

test("a miss in a game leads to its drill, which scores, explains a wrong answer and keeps a best", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/practice?size=9x9x10&mode=no-guess&seed=coach&start=4,4&v=1");
  await loseBoard(page, mouse(page));
  await button(page, "Review the game").click();
  await expect(button(page, "Play again")).toBeVisible();
  await page.getByRole("link", { name: "Drill “No room to spare”" }).click();
  await button(page, "Start").click();

  async function answer(right: boolean) {
    await expect(boardCanvas(page)).toBeFocused();
    await page.clock.fastForward(1000);
    const { grid, seen } = await readBoard(page);
    const spec = { width: 8, height: 8, mineCount: 14 };
    const { probabilities } = oddsIn({ spec, seen: seenFromView(seen) });
    const mine = seen.findIndex((view, cell) => view === "covered" && probabilities[cell] === 1);
    await mouse(page)[right ? "flag" : "open"](grid, mine);
  }
  await answer(false);
  await expect(coach(page)).toContainText(/No room to spare.*flag it.*had to be a mine/);
  await expectSound(page, "a wrong answer");
  await button(page, "Go on").click();
  await answer(true);
  await expect(page.getByText("Score 1")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(page.getByText("1 right and 1 wrong")).toBeVisible({ timeout: 1000 });
  }).toPass();

  await button(page, "Next: The 1-1 pattern").click();
  await expect(button(page, "Start")).toBeVisible();
  await button(page, "Back").click();
  await expect(result(page)).toContainText("You hit a mine");
  await page.getByRole("link", { name: "Drills" }).click();
  await expect(page.getByRole("region", { name: "No room to spare" })).toContainText(
    /Best 1.*Missed 2 times/,
  );
});

test("the World's wins and losses are in the history, once each, with their replays", async ({ page }) => {
  await openTile(page, 2);
  await loseBoard(page, mouse(page));
  await page.keyboard.press("r");
  await expect(result(page)).toBeHidden();
  await winBoard(page, mouse(page));
  await expect(button(page, "Review the clean game")).toBeVisible();
  await page.reload();
  await expect(button(page, "Review the clean game")).toBeVisible();

  await page.goto("/world");
  await page.getByRole("link", { name: "Your records" }).click();
  await expect(page.getByRole("row")).toHaveText([/^Game/, /^Won/, /^Lost at/]);
  await expectSound(page, "the World's history");
  await page.getByRole("link", { name: "Review" }).last().click();
  await expect(coach(page)).toContainText("A provable mine");
});
