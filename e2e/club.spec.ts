import { expect, type Page } from "@playwright/test";
import { featuredTile } from "#games/world/rules/featured.ts";
import { AWAY_MS } from "#protocol/presence.ts";
import { press } from "./support/account.ts";
import { elsewhere, withOwnServer } from "./support/admin.ts";
import { boardCanvas, result, winBoard } from "./support/board.ts";
import { memberElsewhere, signUpAs, startSmallWeek } from "./support/club.ts";
import { FULL_MOTION } from "./support/fixtures.ts";
import { mouse } from "./support/hands.ts";
import { rival } from "./support/rival.ts";
import { expectIdle, expectSound } from "./support/soundness.ts";
import { expectSaveState, mapCanvas, openTile, tileOfTier } from "./support/world.ts";

const test = withOwnServer();
const dialog = (page: Page) => page.getByRole("dialog");
const nextTile = (page: Page) => page.getByRole("link", { name: /^Next tile/ });
const tagOf = (page: Page, name: string) => page.locator("[data-over-map]").getByText(name, { exact: true });

/** The map, once the server has said what the player has yet to be shown. */
async function openMap(page: Page) {
  const told = page.waitForResponse("**/api/v1/club");
  await page.goto("/world");
  await told;
}

test.describe("with motion", () => {
  test.use(FULL_MOTION);

  test("the last tile is an event for whoever lit it, for one who is away, and for one who comes later", async ({
    page,
    browser,
    playwright,
    server,
  }) => {
    test.slow();
    const club = await startSmallWeek(playwright.request, server, ["111", "111"]);
    const pip = await club.member("pip");
    const away = await memberElsewhere(browser, "moss");
    await openTile(away, 1, 0);
    await winBoard(away, mouse(away));
    await expectSaveState(away, "Saved");
    await away.goto("/credits");
    for (const tile of [1, 2, 3, 5]) await pip.win(tile);

    await signUpAs(page, "Ada");
    await page.goto("/world");
    await expect(page.getByRole("button", { name: "1 that nobody has lit" })).toBeVisible();
    await page.getByRole("link", { name: "Next tile Easy · nobody has lit it" }).click();
    await expect(page).toHaveURL(/\/2\/2$/);
    await winBoard(page, mouse(page));
    await expect(result(page)).toContainText("The club's picture is lit");
    await page.getByRole("link", { name: "See it light up" }).click();

    const slider = dialog(page).getByRole("slider");
    await expect(slider).toHaveAttribute("aria-valuetext", "6 of 6");
    await expect(dialog(page)).toContainText("when Ada lit the last tile");
    await expect(dialog(page)).toContainText("Achievement earned: Many Hands");
    const contributors = dialog(page).getByRole("list", { name: "Contributors" }).getByRole("link");
    await expect(contributors).toHaveText(["pip", /moss|Ada/, /moss|Ada/]);
    await slider.press("Home");
    await slider.press("ArrowRight");
    await expect(dialog(page)).toContainText(/Lit by .moss/);
    await press(page, "Play the time-lapse");
    await expect(slider).toHaveAttribute("aria-valuetext", "6 of 6");
    await expectSound(page, "the finish");
    await press(page, "See the map");
    await expect(page.getByRole("button", { name: "6 short of three players" })).toBeVisible();
    await expect(nextTile(page)).toContainText("needs a second player");
    await expectIdle(page);

    await away.goto("/world");
    await expect(dialog(away)).toContainText("The club has lit Kite");
    await expect(dialog(away)).toContainText("Achievement earned: Many Hands");
    await away.context().close();

    const late = await memberElsewhere(browser, "wren");
    await late.goto("/world");
    await expect(dialog(late)).toContainText("Light one tile this week, and it is yours too.");
    await dialog(late).getByRole("link", { name: "Next tile" }).click();
    await winBoard(late, mouse(late));
    await expect(late.getByText(/Achievements earned: .*Many Hands/)).toBeVisible();
    await late.context().close();

    for (const member of [pip, await club.member("fern"), await club.member("otto")])
      for (const tile of [0, 1, 2, 3, 4, 5]) await member.win(tile);
    await page.reload();
    await expect(dialog(page)).toContainText("Kite is in full blaze");
    await expect(dialog(page)).toContainText("Achievement earned: Full Blaze");
  });
});

test("a new week opens with a recap, once, after a sitting that reached its goal", async ({
  page,
  browser,
  playwright,
  server,
}) => {
  const club = await startSmallWeek(playwright.request, server, ["3111", "3116"]);
  const [pip, shy] = [await club.member("pip"), await club.member("shy")];
  await pip.win(7);
  await shy.win(1);
  await shy.hide();

  await signUpAs(page, "Ada");
  await page.goto("/world");
  const goal = page.getByRole("region", { name: "Your goal this sitting" });
  await expect(goal).toContainText(/0 of \d tiles · about 10 min/);
  // Not the tile of the day, after which the map would suggest no other of its tier.
  await openTile(page, 3, featuredTile(club.week, server.now()) === tileOfTier(club.week, 3) ? 1 : 0);
  await winBoard(page, mouse(page));
  await expect(result(page)).toContainText(/1 of 8 tiles lit.*First Light/);
  await page.keyboard.press("m");
  await expect(goal).toContainText("1 of 2 tiles · 1 to go");
  await nextTile(page).click();
  await winBoard(page, mouse(page));
  await expect(result(page)).toContainText("Goal reached!");
  await expectSaveState(page, "Saved");

  const onlooker = await elsewhere(browser);
  await onlooker.goto("/world");
  await mapCanvas(onlooker).waitFor();
  await onlooker.goto("/credits");
  await club.end();
  await onlooker.goto("/world");
  await expect(onlooker.getByText("A new map has begun")).toBeVisible();
  await onlooker.context().close();

  const seen = page.waitForResponse("**/club/seen");
  await page.goto("/world");
  await expect(dialog(page)).toContainText(`Week ${club.week.number}: Kite`);
  await expect(dialog(page)).toContainText("You came 2nd of 3");
  await expect(dialog(page)).toContainText(/Tiles lit 2.*Of the picture 25%.*Points 10/);
  await expect(dialog(page)).toContainText(/Your best moment.*Medium/);
  await expect(dialog(page).getByRole("list", { name: "The winners" }).getByRole("listitem")).toHaveText([
    "1st pip 35 points",
    "2nd Ada 10 points",
    "3rd A hidden player 1 point",
  ]);
  await expectSound(page, "the recap");
  await press(page, "Watch it light up");
  await expect(dialog(page).getByRole("slider")).toHaveAttribute("aria-valuetext", "4 of 8");
  await expect(dialog(page)).toContainText("1 unnamed player");
  await seen;

  await openMap(page);
  await press(page, "Last week's recap");
  await press(page, `On to week ${club.week.number + 1}`);
  await expect(dialog(page)).toBeHidden();
});

test("members see each other by name, go different ways, hear what they missed, and can hide", async ({
  page,
  browser,
  playwright,
  server,
}) => {
  const club = await startSmallWeek(playwright.request, server, Array(8).fill("11111111"));
  await signUpAs(page, "Ada");
  await page.goto("/world");
  await nextTile(page).click();
  await boardCanvas(page).waitFor();

  const moss = await memberElsewhere(browser, "<i>moss</i>");
  await moss.goto("/world");
  await expect(tagOf(moss, "Ada")).toBeVisible();
  await nextTile(moss).click();
  await boardCanvas(moss).waitFor();
  expect(moss.url()).not.toBe(page.url());

  const visitor = await elsewhere(browser);
  await visitor.goto("/world");
  await expect(visitor.getByRole("button", { name: /^\d+ online/ })).toBeVisible();
  await expect(visitor.getByText(/Ada|moss/)).toBeHidden();
  await visitor.context().close();

  await page.keyboard.press("m");
  await expect(tagOf(page, "<i>moss</i>")).toBeVisible();
  await moss.keyboard.press("m");
  await moss.getByRole("note", { name: "Who sees you" }).getByRole("button", { name: "Hide me" }).click();
  await expect(moss.getByRole("button", { name: "Show me" })).toBeVisible();
  await moss.goto("/account");
  await expect(moss.getByRole("switch", { name: "Hide me" })).toBeChecked();
  await openTile(moss, 1, 9);
  await winBoard(moss, mouse(moss));
  await expectSaveState(moss, "Saved");

  await page.goto("/credits");
  await server.advanceClock(AWAY_MS);
  const pip = await club.member("pip");
  for (const tile of [60, 61]) await pip.win(tile);
  await moss.reload();
  await page.goto("/world");
  const feed = page.getByRole("region", { name: "Since you left" });
  await expect(feed).toContainText("pip won 2 tiles");
  await expect(tagOf(page, "pip")).toBeVisible();
  await expect(mapCanvas(page)).toBeVisible();
  await expect(page.getByText("moss")).toBeHidden();
  await expectSound(page, "the map with others on it");
  await expectIdle(page);
  await moss.context().close();
});

test("an open map hears of a win and of a race, and a beaten time leads to the rival's ghost", async ({
  page,
  playwright,
  server,
}) => {
  const club = await startSmallWeek(playwright.request, server, ["111", "111"]);
  const [ada, pip] = [await rival(page.request, club.week, "Ada"), await club.member("pip")];
  await ada.race(0, server, 900);
  await pip.race(0, server, 600);
  await pip.race(1, server, 600);
  await pip.sitAt(2);
  await page.goto("/world");
  await expect(page.getByRole("button", { name: "4 that nobody has lit" })).toBeVisible();
  await pip.win(2);
  const code = await pip.inviteClub();
  await expect(page.getByRole("button", { name: "3 that nobody has lit" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Join pip's race" })).toHaveAttribute("href", `/race/${code}`);

  await page.getByRole("link", { name: "Race their ghost" }).click();
  await expect(page).toHaveURL(/\/2\/1\?/);
  await expect(page.getByRole("progressbar", { name: "Ghost of pip" })).toBeVisible();
  await page.goto("/race");
  await expect(
    page.getByRole("switch", { name: "Invite the club" }),
    "a new race is private",
  ).not.toBeChecked();
  await page.getByRole("list", { name: "Open races" }).getByRole("link", { name: "Join" }).click();
  await expect(page.getByRole("heading", { name: "You are invited" })).toBeVisible();
});

test("next tile works through a patch, and lighting the whole patch is celebrated", async ({
  page,
  playwright,
  server,
}) => {
  await startSmallWeek(playwright.request, server, ["1101", "0101"]);
  await openTile(page, 1);
  for (const lit of [1, 2, 3]) {
    await winBoard(page, mouse(page));
    await expect(result(page)).toContainText(lit === 1 ? "1 of 5 tiles lit" : `Patch ${lit}/3`);
    if (lit === 3) break;
    await nextTile(page).click();
    await expect(result(page)).toBeHidden();
  }
  await expect(result(page)).toContainText("Patch lit");
  await page.keyboard.press("m");
  await expect(page.getByText("Patch lit 3 Easy tiles")).toBeVisible();
  await expect(page.getByRole("button", { name: "Next Easy tile: 3 of 5" })).toBeVisible();
});
