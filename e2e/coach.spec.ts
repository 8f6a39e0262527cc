import { expect, type Page } from "@playwright/test";
import { WEEK_MS } from "#kernel/days.ts";
import { oddsIn } from "#minefield/coach/advice.ts";
import { seenFromView } from "#minefield/view.ts";
import { boardCanvas, loseBoard, minesLeft, readBoard, result, startBoard } from "./support/board.ts";
import { test } from "./support/fixtures.ts";
import { framesRequested } from "./support/frames.ts";
import { mouse, moveCursor } from "./support/hands.ts";
import { rival } from "./support/rival.ts";
import { expectIdle, expectSound } from "./support/soundness.ts";
import { openTile, thisWeek, tileOfTier } from "./support/world.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
const scrubber = (page: Page) => page.getByRole("slider", { name: "Time in the replay" });

/** The cell that the coach tells a listener is safe. */
async function tickedCell(page: Page, columns: number) {
  const place = /Column (\d+), row (\d+): safe/;
  await expect(coach(page)).toContainText(place);
  const [, column, row] = place.exec(await coach(page).textContent());
  return (row - 1) * columns + (column - 1);
}

test("a loss in the World is explained once accepted, and replayed, though the connection has gone", async ({
  page,
  context,
}) => {
  await openTile(page, 2);
  await startBoard(page, mouse(page));
  // The coach's, and the review's.
  await expect.poll(() => page.workers()).toHaveLength(2);
  for (const worker of page.workers()) await worker.evaluate(() => "running");
  await context.setOffline(true);
  await loseBoard(page, mouse(page));
  const { seen } = await readBoard(page);
  const sight = seenFromView(seen.map((view) => (view === "hit" ? "covered" : view)));
  const { probabilities } = oddsIn({ spec: { width: 12, height: 12, mineCount: 20 }, seen: sight });

  // A life could still take the move back, so nothing may tell of the mines.
  await page.keyboard.press("w");
  await expect(result(page)).toBeVisible();
  await expect(coach(page).or(button(page, "Review the game"))).toHaveCount(0);

  await page.keyboard.press("s");
  await expect(coach(page).getByRole("heading", { name: "A provable mine" })).toBeVisible();
  const ticked = await tickedCell(page, 12);
  expect([sight[ticked], probabilities[ticked]]).toEqual(["unknown", 0]);
  const [red, green] = (await readBoard(page)).grid.cells[ticked].ground;
  expect(green).toBeGreaterThan(red + 40);
  await button(page, "Show why").click();
  await expect(coach(page).locator("[aria-current=step] p")).toContainText(/^(This|Suppose)/);
  await expectSound(page, "the coach");
  await expectIdle(page);
  await page.keyboard.press("Escape");
  await expect(coach(page)).toBeHidden();
  const { seen: lost } = await readBoard(page);

  await button(page, "Review the game").click();
  await expect(scrubber(page)).toBeFocused();
  await expect(page.getByRole("heading", { name: "Lost to a mistake" })).toBeVisible();
  await page.keyboard.press("Home");
  await expect(page.getByText(/^Move 0 of/)).toBeVisible();
  expect(new Set((await readBoard(page)).seen)).toEqual(new Set(["covered"]));
  await page.keyboard.press("End");
  await expect(button(page, "Play again")).toBeVisible();
  expect((await readBoard(page)).seen).toEqual(lost);
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "Play")).toBeVisible();

  await scrubber(page).dragTo(button(page, "Back to the result"));
  await expect(page.getByText(/^Move 0 of/)).toBeVisible();
  await expectIdle(page);
  for (const key of ["]", "]", "]", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "Speed 8×")).toBeVisible();
  await expect(button(page, "Play again")).toBeVisible();
  await page.keyboard.press("c");
  await expect(coach(page)).toContainText("A provable mine");
  await expectSound(page, "a replay");
});

test("on a phone, a hint names a safe cell, and the cursor reads out the odds", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/practice?size=9x9x10&mode=no-guess&seed=coach&start=4,4&v=1");
  const { seen } = await startBoard(page, mouse(page));
  const { probabilities } = oddsIn({
    spec: { width: 9, height: 9, mineCount: 10 },
    seen: seenFromView(seen),
  });

  await page.keyboard.press("o");
  const uncertain = probabilities.findIndex((chance) => chance > 0 && chance < 1);
  await moveCursor(page, (uncertain % 9) + 1, Math.floor(uncertain / 9) + 1);
  await expect(page.getByRole("status")).toContainText(
    `${Math.round(100 * probabilities[uncertain])}% a mine`,
  );

  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("The ticked cell is safe");
  const ticked = await tickedCell(page, 9);
  await expectSound(page, "a hint");
  await moveCursor(page, (ticked % 9) + 1, Math.floor(ticked / 9) + 1);
  await page.keyboard.press("Space");
  await expect(coach(page)).toBeHidden();
  await expect(page.getByRole("status")).toContainText(/: (\d|empty)$/);
});

test("a hint that has no clear corner moves off the board, and the odds stay up", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/practice");
  const rows = Array.from({ length: 9 }, (_, row) => (row === 1 || row === 7 ? "HHHH1HHHH" : "HHHHHHHHH"));
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open").click();
  await (await choosing).setFiles({
    name: "stuck.mine",
    mimeType: "",
    buffer: Buffer.from(`9x9x10\n${rows.join("\n")}`),
  });

  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("The best guess is the ringed one");
  await expect(coach(page)).toHaveAttribute("data-coach", "beside");
  const [board, panel] = [await boardCanvas(page).boundingBox(), await coach(page).boundingBox()];
  expect(panel.y).toBeGreaterThanOrEqual(board.y + board.height);
  await boardCanvas(page).focus();
  await moveCursor(page, 1, 5);
  await expect(page.getByRole("status")).toContainText("13% a mine");
});

test("a time on the leaderboard is sealed until its week ends, and then plays", async ({
  page,
  request,
  server,
}) => {
  const week = await thisWeek(page);
  const { race } = await rival(request, week, "Swift");
  // Some boards are too lucky to set a record.
  for (const nth of [0, 1, 2]) await race(tileOfTier(week, 4, nth), server);
  const time = (name: RegExp) =>
    page.getByRole("listitem").filter({ hasText: "Swift" }).getByRole("link", { name });

  await page.goto("/leaderboard?board=fastest&tier=4");
  await time(/opens when week 1 ends/).click();
  await expect(page.getByText(/sealed for now/)).toBeVisible();
  await expect(boardCanvas(page)).toHaveCount(0);
  await expectSound(page, "a sealed replay");

  await server.advanceClock(WEEK_MS);
  await page.goto("/leaderboard?board=fastest&tier=4");
  await time(/Watch the replay/).click();
  await expect(page.getByText("Swift · week 1")).toBeVisible();
  const frames = await framesRequested(page);
  await expect(page.getByText(/^Move [1-9]\d* of/)).toBeVisible();
  expect(await framesRequested(page)).toBeGreaterThan(frames);
  await button(page, "Pause").click();
  await expectIdle(page);
  expect(await minesLeft(page)).toBe(58);
  await page.keyboard.press("End");
  await expect.poll(() => minesLeft(page)).toBe(0);

  await page.goto(page.url().replace(/4$/, "6"));
  await expect(page.getByText("No such record")).toBeVisible();
});
