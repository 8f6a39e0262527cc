import { type Browser, expect, type Page } from "@playwright/test";
import { press } from "./support/account.ts";
import { minesLeft, readBoard, result, solveBoard } from "./support/board.ts";
import { PHONE, test } from "./support/fixtures.ts";
import { afterFrame, countFrames } from "./support/frames.ts";
import { fingers, keyboard, mouse } from "./support/hands.ts";
import { awaitStart, hostRace, joinRace, progressOf, raceBot } from "./support/race.ts";
import { expectIdleThrough, expectSound } from "./support/soundness.ts";

async function anotherPlayer(browser: Browser, options = {}) {
  const context = await browser.newContext(options);
  await countFrames(context);
  return context.newPage();
}

async function expectIdleThroughPolls(page: Page) {
  await afterFrame(page);
  await expectIdleThrough(page, async () => {
    for (const _ of [1, 2]) await page.waitForResponse("**/poll");
  });
}

const standings = (page: Page) => page.getByRole("region", { name: "Standings" }).getByRole("listitem");

test("a club races two boards through a mine, a reload and its host leaving, and goes on to a rematch", async ({
  page: host,
  browser,
  request,
}) => {
  test.slow();
  const pip = await anotherPlayer(browser, PHONE);
  await pip.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3 * 3_600_000;
  });
  await host.goto("/");
  await host.getByRole("link", { name: "Race", exact: true }).click();
  const link = await hostRace(host, "Wren");
  await joinRace(pip, link, "wren");
  await expect(pip.getByRole("alert")).toContainText("already called");
  await joinRace(pip, link, "Pip");
  await expect(pip.getByText("Waiting for Wren to start.")).toBeVisible();
  const bot = await raceBot(request, link, "Bot");
  await expect(host.getByText("3 racers at the line")).toBeVisible();
  await expectIdleThroughPolls(host);
  await expectSound(host, "the lobby");

  await press(host, "Start the race");
  await Promise.all([host, pip].map(awaitStart));
  expect((await readBoard(pip)).seen).toEqual((await readBoard(host)).seen);

  // A mine freezes the board, and is flagged afterwards. A reload takes neither back.
  const { grid, certain } = await solveBoard(host, mouse(host), (board) => board.certain().mines.length > 0);
  const [mine] = certain().mines;
  await mouse(host).open(grid, mine);
  await expect(host.getByRole("alert")).toContainText("You are frozen");
  await expect(host.getByRole("alert")).toBeHidden();
  const before = (await readBoard(host)).seen;
  expect(before[mine]).toBe("flag");
  await host.reload();
  await awaitStart(host);
  expect((await readBoard(host)).seen).toEqual(before);

  await solveBoard(host, keyboard(host));
  await expect(result(host)).toContainText("1st of 3");
  await expect.poll(() => progressOf(pip, "Wren")).toBe(100);
  await expectSound(host, "a finished board");
  await host.getByRole("button", { name: "Players and invitation" }).click();
  await press(host, "Leave the race");

  const touch = await fingers(pip);
  await solveBoard(pip, touch);
  await expect(result(pip)).toContainText("2nd of 3");
  await bot.win();
  await expect(pip.getByRole("region", { name: "Between boards" })).toContainText(
    /Wren.*\+5.*Pip.*\+3.*Bot.*\+1/,
  );

  await awaitStart(pip);
  await pip.context().setOffline(true);
  await expect(pip.getByText("Reconnecting")).toBeVisible();
  await solveBoard(pip, touch);
  await pip.context().setOffline(false);
  await expect(pip.getByText(/^Closes in/)).toBeVisible();
  await bot.win();
  await expect(standings(pip)).toHaveText([/Pip.*7 points/, /Wren.*5 points/, /Bot.*3 points/]);
  await expect(pip.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(pip.getByRole("link", { name: /^Review the/ })).toHaveAttribute("href", /replay\/1\/\d+$/);
  await expectIdleThroughPolls(pip);
  await expectSound(pip, "the results");

  // The host is back, too late for the second board. Its replays wait until they have raced its ghosts.
  await joinRace(host, `${link}?board=2`, "Wren");
  await expect(host.getByText("Its replays open once")).toBeVisible();
  await press(host, "Race board 2's ghosts");
  await awaitStart(host);
  await expect.poll(() => progressOf(host, "Pip"), { timeout: 90_000 }).toBeGreaterThan(0);
  await host.getByRole("button", { name: "Give up this board" }).click();
  await press(host, "Give up");
  await expect(host.getByRole("region", { name: /^Board 2/ })).toContainText(/Wren.*ghost/);
  await expect(host.getByRole("heading", { name: "You would have come 3rd" })).toBeVisible();
  await host.getByRole("link", { name: "Watch Pip" }).click();
  await host.getByRole("slider", { name: "Time in the replay" }).press("End");
  expect(await minesLeft(host)).toBe(0);
  await host.goBack();

  const wanderer = await pip.context().newPage();
  await wanderer.goto(link);
  await wanderer.getByRole("heading", { name: "Race results" }).waitFor();
  for (const name of ["Races", "Home", "Leaderboards"])
    await wanderer.getByRole("link", { name, exact: true }).click();

  await press(host, "Rematch");
  await wanderer.getByRole("link", { name: "Go to the rematch" }).click();
  for (const page of [host, pip, wanderer])
    await expect(page.getByText("3 racers at the line")).toBeVisible();
  expect([pip.url(), pip.url() === link]).toEqual([host.url(), false]);
  await host.goto("/practice/records");
  await press(host, "Races");
  await expect(host.getByRole("row")).toHaveText([/^Game/, /^Won, after 1 mine/]);
  bot.stop();
  await pip.context().close();
});
