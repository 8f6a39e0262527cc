import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { BOTS } from "#games/rogue/bots/bots.ts";
import { writeFrozen } from "../../scripts/frozen/testing/sets.ts";
import { press } from "../support/account.ts";
import { asRoot, elsewhere } from "../support/admin.ts";
import { boardCanvas, loseBoard, solveBoard, startBoard, winBoard } from "../support/board.ts";
import { openReleased } from "../support/dungeon/game.ts";
import { skipFight, walk } from "../support/dungeon/screen.ts";
import { test } from "../support/fixtures.ts";
import { mouse } from "../support/hands.ts";
import { greyPng } from "../support/pictures.ts";
import { findRun, follow } from "../support/rogue.ts";
import { paint, uploadPicture } from "../support/studio.ts";
import { expectSaveState, openTile, readMap, thisWeek, tileOfTier } from "../support/world.ts";
import { savesIn, storedBy } from "./storage.ts";
import { type Stops, tour } from "./tour.ts";

const here = (page: Page) => new URL(page.url()).pathname;

async function leaveBoardOverMonday(page: Page, server) {
  await openTile(page, 3);
  await startBoard(page, mouse(page));
  await expectSaveState(page, "Saved");
  await page.goto("/credits");
  await server.advanceClock(Date.parse((await thisWeek(page)).endsAt) - server.now() + 60_000);
  await page.clock.setSystemTime(server.now());
}

/** A won tile, one that its credit lit, and one that is begun. */
async function playWorld(page: Page, week) {
  await openTile(page, 2);
  await winBoard(page, mouse(page));
  await expectSaveState(page, "Saved");
  await page.goto("/world");
  await press(page, "Illuminate: 1 credit");
  await mouse(page).open(await readMap(page), tileOfTier(week, 1));
  await page.getByRole("button", { name: "Illuminate: 0 credits" }).waitFor();

  await openTile(page, 3);
  const { grid, seen } = await startBoard(page, mouse(page));
  await mouse(page).flag(grid, seen.indexOf("covered"));
  await expectSaveState(page, "Saved");
  return { map: "/world", tile: here(page) };
}

/** A run that has ended, one that has been to the shop, and a Daily. */
async function playRogue(page: Page) {
  const loss = findRun("classic", ({ outcome }) => outcome === "lost", BOTS.random);
  await (await follow(page, mouse(page), loss)).playUntil();
  const run = findRun(
    "descent",
    ({ commands }) => commands.find(({ type }) => type === "buy" || type === "proceed")?.type === "buy",
  );
  const { playUntil } = await follow(page, mouse(page), run);
  await playUntil(({ state }) => state.level === 2 && state.phase !== "shop");
  const rogue = here(page);
  await page.goto("/rogue");
  await press(page, "Play the Daily");
  await boardCanvas(page).click();
  await expect(page.getByRole("log")).not.toBeEmpty();
  return { rogue, daily: here(page) };
}

/** A Trial that is begun, and a won fight in the game after the one that unlocked it. */
async function playDungeon(page: Page) {
  await openReleased(page, "the end");
  await page.goto("/dungeon/trials/rust-bucket");
  await press(page, "Face it");
  const trial = here(page);
  await page.goto("/dungeon?seed=frozen");
  await page.getByLabel("Your name").press("Enter");
  await press(page, "Begin");
  await walk(page, "The Drain");
  await press(page, "Fight");
  await skipFight(page);
  await press(page, "Continue");
  return { dungeon: here(page), trial };
}

/** A record, a miss, and a game that was begun and left for a new one. */
async function playPractice(page: Page) {
  await page.goto("/practice");
  await solveBoard(page, mouse(page));
  await page.keyboard.press("b");
  await page.getByRole("region", { name: "Best Time" }).waitFor();
  const records = here(page);
  await page.goto("/practice");
  await boardCanvas(page).waitFor();
  await page.keyboard.press("F2");
  await loseBoard(page, mouse(page));
  await page.getByRole("link", { name: "Drills" }).click();
  await page.getByText(/^Missed/).waitFor();
  const drills = here(page);
  await page.goBack();
  await boardCanvas(page).waitFor();
  await page.keyboard.press("F2");
  await startBoard(page, mouse(page));
  await page.keyboard.press("F2");
  return { records, history: records, drills, practice: "/practice" };
}

/** A draft over a picture, and one of a map in the library. */
async function draftMaps(page: Page, server) {
  const call = await asRoot(page.request, server);
  await call("PATCH", "/admin/site", { name: "Moles" });
  await page.goto("/");
  await expect(page).toHaveTitle("Moles");
  const editor = `/admin/library/${(await call("GET", "/admin/maps")).maps[0].id}`;
  await page.goto(editor);
  await paint(page, "Master", [0, 0]);
  await page.goto("/studio");
  await uploadPicture(page, await greyPng(6, 4, (x) => 40 * x));
  await paint(page, "Master", [0, 0]);
  return { studio: "/studio", editor };
}

/** The keys in the manual's table of browser saves, as patterns. */
function documentedKeys(): RegExp[] {
  const [, table] = /## Browser saves\n(.*?)(\n## |$)/s.exec(
    readFileSync("docs/developing/formats.md", "utf8"),
  );
  const cells = table.split("\n").map((row) => row.split("|")[2] ?? "");
  return cells
    .flatMap((cell) => cell.match(/(?<=`)[\w/-]+(?=`)/g) ?? [])
    .map((key) => new RegExp(`^${key.replace(/[A-Z]+/g, "[^/]+")}$`));
}

test("play everything that saves, and freeze what the browsers then hold", async ({
  page,
  browser,
  server,
}) => {
  await page.goto("/settings");
  await page.getByRole("switch", { name: "Question marks" }).check();
  await leaveBoardOverMonday(page, server);
  const week = await thisWeek(page);
  const keys: string[] = [];

  async function freeze(tab: Page, stops: Stops) {
    // So that no late answer changes a save between its copy and the tour.
    await tab.route("**/api/**", (route) => route.abort());
    await tab.goto("/credits");
    const frozen = { stops, week, now: server.now(), stored: await storedBy(tab) };
    keys.push(...Object.keys(savesIn(frozen.stored)));
    return { ...frozen, sights: await tour(tab, frozen) };
  }

  const guest = await freeze(page, {
    settings: "/settings",
    ...(await playWorld(page, week)),
    ...(await playRogue(page)),
    ...(await playDungeon(page)),
    ...(await playPractice(page)),
  });
  const desk = await elsewhere(browser);
  const admin = await freeze(desk, await draftMaps(desk, server));

  const unplayed = documentedKeys().filter((pattern) => !keys.some((key) => pattern.test(key)));
  expect(
    unplayed,
    "saves that docs/developing/formats.md lists, and that this script must learn to make",
  ).toEqual([]);
  writeFrozen(process.env.FREEZE_INTO, "browsers", { guest, admin });
});
