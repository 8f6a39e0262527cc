import { expect, type Page } from "@playwright/test";
import { featuredTile } from "#games/world/rules/featured.ts";
import { TilePlayer } from "#games/world/testing/sampleBoards.ts";
import { tilePath } from "#games/world/ui/paths.ts";
import { PASSWORD, press } from "./support/account.ts";
import { elsewhere, withOwnServer } from "./support/admin.ts";
import { readBoard, result, startBoard, winBoard } from "./support/board.ts";
import { mouse } from "./support/hands.ts";
import { rival } from "./support/rival.ts";
import { expectSaveState, openTile, thisWeek, tileOfTier } from "./support/world.ts";

// Places depend on everyone.
const test = withOwnServer();

const signUp = (page: Page, username: string) =>
  page.request.post("/api/v1/auth/register", { data: { username, password: PASSWORD } });
const rows = (page: Page) => result(page).getByRole("list", { name: "Times" }).getByRole("listitem");
const strip = (page: Page) => page.getByRole("region", { name: "Race" });

/** So that no test is faster than hands may be. */
const humanHands = (page: Page) => {
  const hands = mouse(page);
  return { ...hands, open: (grid, cell) => page.waitForTimeout(100).then(() => hands.open(grid, cell)) };
};

test("players race a ghost on one board, are told their places, and watch each other", async ({
  page,
  browser,
  request,
  server,
}) => {
  const week = await thisWeek(page);
  // The same clicks take this rival minutes, so that the order does not depend on the machine.
  await (await rival(request, week, "Snail")).race(tileOfTier(week, 1), server, 20_000);
  await signUp(page, "ada");
  await openTile(page, 1);
  await strip(page)
    .getByRole("button", { name: /^Race Snail/ })
    .click();
  const bar = (name) => strip(page).getByRole("progressbar", { name });
  await expect(bar("Ghost of Snail")).toHaveAttribute("aria-valuenow", "0");
  const opening = await startBoard(page, mouse(page));
  await expect(bar("Ghost of Snail")).not.toHaveAttribute("aria-valuenow", "0");
  const opened = opening.seen.filter((view) => typeof view === "number").length;
  await expect(bar("You")).toHaveAttribute("aria-valuenow", String(Math.floor((100 * opened) / 71)));
  await winBoard(page, humanHands(page));
  await expect(result(page)).toContainText(/1st of 2, [\d:.]+(\ss)? ahead of Snail/);

  const guest = await elsewhere(browser);
  await openTile(guest, 1);
  expect((await startBoard(guest, mouse(guest))).seen).toEqual(opening.seen);
  // An hour on this page's stopwatch, and on the server's clock.
  await expectSaveState(guest, "Saved");
  await server.advanceClock(3_600_000);
  await guest.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await winBoard(guest, mouse(guest));
  await expect(result(guest)).toContainText(
    /3rd of 3, [\d:]+ behind Snail.*Create an account to take this place/,
  );
  await expect(rows(guest)).toContainText(["ada", "Snail", "You"]);
  await page.reload();
  await expect(rows(page)).toContainText(["You", "Snail"]);
  await expect(rows(page)).toHaveCount(2);

  await signUp(guest, "bob");
  await page.reload();
  await expect(result(page)).toContainText("1st of 3");
  await press(page, "Watch bob");
  const pauses = page.locator("[data-moment=pause]");
  await pauses.first().waitFor();
  const widths = await pauses.evaluateAll((marks) => marks.map(({ clientWidth }) => clientWidth));
  await pauses.nth(widths.indexOf(Math.max(...widths))).click();
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(
    /A pause of 60 minutes.*which had to be (a mine|safe)(\. \w|: it follows from)/,
  );
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
});

test("a win from elsewhere or from offline earns its points, and is told why it has no place", async ({
  page,
  context,
}) => {
  await openTile(page, 1, 1);
  await mouse(page).open((await readBoard(page)).grid, 0);
  await expect(strip(page)).toContainText("You began away from the ×");
  await winBoard(page, humanHands(page));
  await expect(result(page)).toContainText(/open its × first.*\+1 point/);

  await result(page).getByRole("link", { name: "Next tile" }).click();
  await expect(strip(page)).toContainText("Open the ×");
  await context.setOffline(true);
  await winBoard(page, mouse(page));
  await expect(result(page)).toContainText("Your win is kept here");
  await context.setOffline(false);
  await expect(result(page)).toContainText(/did not see this board begin.*\+1 point/);
});

test("the tile of the day starts a streak, and gives a line to share", async ({ page, context, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const untilMidnight = 86_400_000 - (server.now() % 86_400_000);
  if (untilMidnight < 10 * 60_000) await server.advanceClock(untilMidnight);
  const week = await thisWeek(page);
  const tile = featuredTile(week, server.now());
  const registered = await signUp(page, "cyd");
  const headers = { authorization: `Bearer ${(await registered.json()).accessToken}` };
  const data = { ...TilePlayer.fromStart(week, tile).win().board(), baseRevision: 0 };
  await page.request.put(`/api/v1/weeks/${week.id}/boards/${tile}`, { headers, data });

  await page.goto(tilePath(week, tile));
  await expect(result(page)).toContainText("1-day streak");
  await press(page, "Share");
  await press(page, "Copy line");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Underfoot tile of the day, .* in [\\d:.]+( s)?\\. ${server.url}/?${tilePath(week, tile).slice(1)}$`,
    ),
  );
});
