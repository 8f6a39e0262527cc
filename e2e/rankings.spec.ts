import { expect, type Page } from "@playwright/test";
import { TilePlayer } from "#games/world/testing/sampleBoards.ts";
import { DAY_MS } from "#kernel/days.ts";
import { playableTiles } from "#mapmaking/worldMap.ts";
import { botRun } from "#server/daily/testing/botRuns.ts";
import { askAsPlayer, enter, PASSWORD } from "./support/account.ts";
import { test as base } from "./support/fixtures.ts";
import { GameServer } from "./support/GameServer.ts";
import { mouse } from "./support/hands.ts";
import { followOpenRun } from "./support/rogue.ts";
import { expectSound } from "./support/soundness.ts";

const NARROW = { width: 360, height: 740 };

// Ranks depend on everyone, so these share a server that no other test has played on.
const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new GameServer();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
});
test.describe.configure({ mode: "default" });

/** Signs up through the API. Given a page's own `request`, that signs the page in too. */
async function signUp(request, username: string, displayName = username) {
  const registered = await request.post("/api/v1/auth/register", { data: { username, password: PASSWORD } });
  const headers = { authorization: `Bearer ${(await registered.json()).accessToken}` };
  await request.patch("/api/v1/account", { headers, data: { displayName } });
  return async (easyTiles: number) => {
    const { week } = await (await request.get("/api/v1/world")).json();
    for (const { tile } of playableTiles(week.map)
      .filter(({ tier }) => tier === 1)
      .slice(0, easyTiles)) {
      const data = { ...new TilePlayer(week, tile).win().board(), baseRevision: 0 };
      await expect(await request.put(`/api/v1/weeks/${week.id}/boards/${tile}`, { headers, data })).toBeOK();
    }
    return playableTiles(week.map).length;
  };
}

const ownPlace = (page: Page) => page.getByRole("region", { name: "Your place" });

test("a guest plays the Daily beside another run, ends it offline, and is ranked on signing up", async ({
  page,
  context,
  server,
}) => {
  const untilMidnight = DAY_MS - (server.now() % DAY_MS);
  if (untilMidnight < 5 * 60_000) await server.advanceClock(untilMidnight);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/rogue?seed=kept&rules=classic");
  await page.getByRole("link", { name: /To the title/ }).click();
  const started = page.waitForResponse("**/daily/runs");
  await page.getByRole("button", { name: "Play the Daily" }).dblclick();
  const { seed, day } = await (await started).json();
  const runs = Array.from({ length: 40 }, (_, whim) => botRun(seed, "random", whim));
  const [run] = runs
    .filter(({ view }) => view.level === 1)
    .sort((a, b) => a.commands.length - b.commands.length);

  const played = await followOpenRun(page, mouse(page), { ruleset: "descent", seed, commands: run.commands });
  await played.playUntil(({ state }) => state.lives < 3);
  await expect(page.locator("body")).not.toContainText(seed);
  await page.reload();
  await page.getByRole("button", { name: /^Lives [12]$/ }).waitFor();
  await context.setOffline(true);
  await played.playUntil();
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("will be sent when it can be");
  await page.goto("about:blank");
  await context.setOffline(false);
  await page.goto("/");
  // It is the server's copy that counts, since a request that the closed page left behind may get there first.
  await expect.poll(async () => (await askAsPlayer(page, "/daily")).runs[0].result).not.toBeNull();
  await page.goto(`/rogue/daily/${day}`);
  await expect(result).toContainText("Sign up to have this run ranked");
  await expect(result.getByRole("link", { name: "Sign up" })).toHaveAttribute("href", /form=sign-up/);
  await expectSound(page, "a finished Daily");

  await result.getByRole("link", { name: "Ranks" }).click();
  await expect(page.getByText("First place is open")).toBeVisible();
  await expect(ownPlace(page)).toContainText("You would be 1st");
  await ownPlace(page).getByRole("link", { name: "Sign up" }).click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Create account");
  await enter(page, "Create account", "digger");
  await expect(ownPlace(page)).toContainText("1st of 1");

  await page.goto("/rogue");
  await expect(page.getByRole("region", { name: "Your run" })).toContainText("kept");
  const daily = page.getByRole("region", { name: "The Daily" });
  await expect(daily).toContainText("1st of 1");
  await daily.getByRole("button", { name: "Share" }).click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`Underfoot Daily ${day}\n🟥⬛⬛⬛⬛⬛\nFell on level 1`);
  await page.goto("/u");
  await expect(page.getByRole("region", { name: "Daily runs" })).toContainText("Fell on level 1");
  await expect(page.getByRole("listitem").filter({ hasText: "Early Shift" })).toContainText("Earned");
  await expect(page.getByText("Masterpiece")).toBeHidden();
  await page.getByRole("button", { name: /^Show all/ }).click();
  await expect(page.getByText("Masterpiece")).toBeVisible();
});

test("a week goes from nobody to ties, and then onto the profile", async ({
  page,
  context,
  request,
  server,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByText("First place is open")).toBeVisible();

  const markup = "<img src=x onerror=alert(1)>";
  await (await signUp(request, "bob", markup))(3);
  await (await signUp(request, "maryam", "مريم 🦊"))(2);
  const tiles = await (await signUp(page.request, "ada"))(2);
  await (await signUp(request, "dee"))(1);
  // Going offline in the middle of the app's prefetch would spoil the profile's scripts.
  await page.reload();
  const loading = new Set();
  page.on("request", (sent) => sent.resourceType() === "script" && loading.add(sent));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (sent) => loading.delete(sent));
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /ProfilePage.*\.js/.test(name)),
  );
  await expect.poll(() => loading.size).toBe(0);
  const leaders = page.getByRole("list", { name: "Leaders" }).getByRole("listitem");
  await expect(leaders).toContainText([`${markup} @bob1st3`, "2nd2", "2nd2"]);
  await expect(page.getByRole("list", { name: "Ranks" })).toHaveText(/^4dee\s*1 point$/);
  await expect(ownPlace(page)).toContainText("2nd of 4 · top 50%");
  await page.setViewportSize(NARROW);
  await expectSound(page, "this week");

  await context.setOffline(true);
  await page.getByRole("link", { name: "All time" }).click();
  await expect(page.getByText("No connection")).toBeVisible();
  await context.setOffline(false);
  await expect(leaders).toHaveCount(3);

  await server.advanceClock(7 * DAY_MS);
  await leaders.getByRole("link", { name: "ada" }).click();
  const lastWeek = page.getByRole("listitem", { name: "Week 1" });
  await expect(lastWeek.getByRole("img", { name: "The map, Little Fox" })).toBeVisible();
  await expect(lastWeek).toContainText(`${Math.floor(2000 / tiles) / 10}% lit`);
  await expectSound(page, "a profile");
  await lastWeek.getByRole("link", { name: /2nd of 4/ }).click();
  await expect(page.getByText("Final ranks · 4 players")).toBeVisible();
  await page.getByRole("button", { name: "The week after" }).click();
  await expect(page.getByText("First place is open")).toBeVisible();

  await page.goto("/u/nobody");
  await expect(page.getByText("No such player")).toBeVisible();
});
