// What a player sees of their saves. The frozen set says where to look, and what was seen there on its day.
import { expect, type Page } from "@playwright/test";
import { boardCanvas, readBoard } from "../support/board.ts";
import { roomName } from "../support/dungeon/screen.ts";
import { exportRows } from "../support/studio.ts";
import { litTiles, mapCanvas } from "../support/world.ts";
import { recordsOf, savesIn, storedBy } from "./storage.ts";

const textOf = (page: Page, name: RegExp) => page.getByRole("button", { name }).first().textContent();
const numbersIn = (text: string) => text.match(/\d+(\.\d+)?/g);

async function classicBoard(page: Page) {
  const resume = page.getByRole("button", { name: "Resume", exact: true }).first();
  await resume.or(boardCanvas(page)).first().waitFor();
  if (await resume.isVisible()) await resume.click();
  return (await readBoard(page)).seen;
}

async function rogueRun(page: Page) {
  await boardCanvas(page).waitFor();
  return {
    purse: numbersIn(`${await textOf(page, /^Lives/)} ${await textOf(page, /^Gold/)}`),
    manifest: await page.getByRole("region", { name: "Manifest" }).locator("b").allTextContents(),
  };
}

const hpOf = (page: Page) =>
  page.getByRole("meter", { name: "HP", exact: true }).first().getAttribute("aria-valuenow");

const LOOKS = {
  settings: (page: Page) => page.getByRole("switch", { name: "Question marks" }).isChecked(),
  async map(page: Page, week) {
    await mapCanvas(page).waitFor();
    return { lit: await litTiles(page, week), credits: numbersIn(await textOf(page, /^Illuminate/)) };
  },
  tile: classicBoard,
  rogue: rogueRun,
  daily: rogueRun,
  async dungeon(page: Page) {
    const hp = await hpOf(page);
    await expect(roomName(page, "The Drain")).toBeVisible();
    return { hp };
  },
  trial: hpOf,
  async practice(page: Page) {
    await boardCanvas(page).waitFor();
    await page.keyboard.press("u");
    return classicBoard(page);
  },
  records: async (page: Page) =>
    numbersIn(await page.getByRole("region", { name: "Best Time" }).textContent())[0],
  async history(page: Page) {
    const games = page.locator("tr[data-won]");
    await games.first().waitFor();
    return games.evaluateAll((rows) => rows.map(({ dataset }) => dataset.won));
  },
  drills: (page: Page) =>
    page.getByRole("region").filter({ hasText: "Missed once" }).getByRole("link").getAttribute("href"),
  studio: exportRows,
  // It needs the server for its map, but has read its saves by the time that it says so.
  editor: (page: Page) => page.getByRole("button", { name: /Try again/ }).isEnabled(),
};

export type Stops = Partial<Record<keyof typeof LOOKS, string>>;

/** With no server to fill a gap, and on the day of the saves, since some are dropped with age. */
export async function tour(page: Page, { stops, week, now, stored }) {
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.setSystemTime(now);
  await page.addInitScript(() => {
    const { parse } = JSON;
    window.parsed = [];
    JSON.parse = (text, reviver) => {
      window.parsed.push(text);
      return parse(text, reviver);
    };
  });

  const sights = {};
  const parsed: string[] = [];
  for (const [name, path] of Object.entries(stops)) {
    await page.goto(path);
    sights[name] = await LOOKS[name](page, week);
    expect(sights[name], name).toBeTruthy();
    parsed.push(...(await page.evaluate(() => window.parsed)));
  }
  async function unread() {
    parsed.push(...(await page.evaluate(() => window.parsed.splice(0))));
    return Object.entries(savesIn(stored)).flatMap(([key, text]) => (parsed.includes(text) ? [] : [key]));
  }
  // The home page reads what its cards have stored, and at its first lull what only the senders need.
  await page.goto("/");
  await expect.poll(unread, { message: "saves that the app never read" }).toEqual([]);
  expect(recordsOf((await storedBy(page)).indexedDB, "setAside"), "saves that it set aside").toEqual([]);
  return sights;
}
