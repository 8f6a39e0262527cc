import { type Page, request } from "@playwright/test";
import { TilePlayer } from "#games/world/testing/sampleBoards.ts";
import { playableTiles } from "#mapmaking/worldMap.ts";
import { PASSWORD, press } from "./account.ts";
import { asRoot, openTab, pickFromMenu } from "./admin.ts";
import { loseBoard, result, solveBoard, startBoard, winBoard } from "./board.ts";
import { startSmallWeek } from "./club.ts";
import {
  dungeon,
  findEscape,
  gameAfter,
  openGame,
  openReleased,
  saveText,
  travel,
  waitingAtTheDrain,
} from "./dungeon/game.ts";
import { button, dialog, forge, region, skipFight } from "./dungeon/screen.ts";
import type { GameServer } from "./GameServer.ts";
import { mouse } from "./hands.ts";
import { LONG_NAME } from "./layout.ts";
import { awaitStart, holdingStill, hostRace, raceBot } from "./race.ts";
import { rival } from "./rival.ts";
import { enterShop, findRun, followOpenRun } from "./rogue.ts";
import { convertDialog, draftCanvas } from "./studio.ts";
import { mapCanvas, openTile, thisWeek, tileOfTier } from "./world.ts";

/** Plays through a part of the app, and stops at each screen for it to be looked at. */
type Tour = (page: Page, stop: (screen: string) => Promise<void>, server: GameServer) => Promise<void>;

async function visit(page: Page, address: string, lastToShow: string) {
  await page.goto(address);
  await page.getByText(lastToShow).first().waitFor();
}

async function closeDialog(page: Page) {
  await button(dialog(page), "Close").click();
  await dialog(page).waitFor({ state: "hidden" });
}

/** Signs the page in as a player with a long name and a few wins. */
async function signUp(page: Page, username: string) {
  const { request } = page;
  const registered = await request.post("/api/v1/auth/register", { data: { username, password: PASSWORD } });
  const headers = { authorization: `Bearer ${(await registered.json()).accessToken}` };
  await request.patch("/api/v1/account", { headers, data: { displayName: LONG_NAME.repeat(2) } });
  const week = await thisWeek(page);
  for (const { tile } of playableTiles(week.map).slice(-3)) {
    const data = { ...new TilePlayer(week, tile).win().board(), baseRevision: 0 };
    await request.put(`/api/v1/weeks/${week.id}/boards/${tile}`, { headers, data });
  }
}

const pages: Tour = async (page, stop) => {
  await visit(page, "/account", "Username");
  await stop("signing in");
  for (const username of ["ada", "bob", "cy_", LONG_NAME]) {
    await page.context().clearCookies();
    await signUp(page, username);
  }
  const lastToShow = {
    "/": "3 of 131 lit",
    "/learn": "The goal",
    "/leaderboard": "Ends in",
    [`/u/${LONG_NAME}`]: "Achievements",
    "/account": "Signing in",
    "/settings": "Question marks",
    "/credits": "CC BY 3.0",
  };
  for (const [address, text] of Object.entries(lastToShow)) {
    await visit(page, address, text);
    await stop(text);
  }
};

const world: Tour = async (page, stop, server) => {
  const week = await thisWeek(page);
  for (const name of [LONG_NAME, "Pip"]) {
    await (await rival(page.request, week, name)).race(tileOfTier(week, 1), server);
    await page.context().clearCookies();
  }
  await signUp(page, "walker");
  await page.goto("/world");
  await mapCanvas(page).waitFor();
  await stop("the map");
  await openTile(page, 2);
  await startBoard(page, mouse(page));
  // An hour on, the clock is wider.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await page.getByText(/^1:00:/).waitFor();
  await stop("a board");
  await openTile(page, 2, 1);
  await startBoard(page, mouse(page));
  await loseBoard(page, mouse(page));
  await result(page).waitFor();
  await stop("a mine");
  await page.keyboard.press("s");
  await press(page, "Show why");
  await stop("the coach");
  await page.keyboard.press("?");
  await dialog(page).waitFor();
  await stop("the keys");
  await closeDialog(page);
  await press(page, "Review the game");
  await press(page, "1 mistake");
  await button(page, "Show why").waitFor();
  await stop("a moment of a review");
  await openTile(page, 1);
  await press(page, "Choose a ghost");
  await dialog(page).waitFor();
  await stop("a tile's times");
  await dialog(page).getByRole("button", { name: /^Race/ }).first().click();
  await page.getByRole("progressbar", { name: /^Ghost/ }).waitFor();
  await stop("a ghost");
  await winBoard(page, mouse(page));
  const replay = button(page, `Watch ${LONG_NAME}`);
  await replay.waitFor();
  await stop("a win");
  await replay.click();
  await page.getByText(/^(Won|A clean game)/).waitFor();
  await page.getByRole("slider", { name: "Time in the replay" }).press("End");
  await stop("a rival's review");
};

const practice: Tour = async (page, stop) => {
  await page.goto("/practice");
  await startBoard(page, mouse(page));
  await stop("a board");
  await solveBoard(page, mouse(page));
  await result(page).waitFor();
  await stop("a win");
  await visit(page, "/practice/records", "Best Time");
  await stop("records");
  await page.getByRole("link", { name: "Watch" }).first().click();
  await page.getByRole("slider", { name: "Time in the replay" }).press("End");
  await page.getByText("A clean game").waitFor();
  await stop("a replay");
  await press(page, "Play on");
  await page.getByText("Nothing here is saved").waitFor();
  await stop("playing on");
  await visit(page, "/practice/drills", "Your mix");
  await stop("drills");
  await visit(page, "/practice/drills/oneTwo", "The flags are right");
  await stop("a drill");
};

const race: Tour = async (page, stop, server) => {
  await visit(page, "/race", "Your name");
  await stop("hosting");
  const link = await hostRace(page, `N${LONG_NAME.slice(1)}`);
  const bot = await raceBot(
    await request.newContext({ baseURL: server.url }),
    link,
    `M${LONG_NAME.slice(1)}`,
  );
  await page.getByText("2 racers").waitFor();
  await stop("the lobby");
  await press(page, "Start the race");
  await awaitStart(page);
  await bot.play((runner) => runner.open());
  await stop("a board");
  await page.getByRole("button", { name: "Give up this board" }).click();
  await press(page, "Give up");
  await bot.win();
  await page.getByText("+3").first().waitFor();
  await holdingStill(page, () => stop("between boards"));
  await awaitStart(page);
  await solveBoard(page, mouse(page));
  await bot.win();
  bot.stop();
  await page
    .getByRole("link", { name: /^Watch/ })
    .first()
    .waitFor();
  await stop("the results");
  await page.context().clearCookies();
  await visit(page, link, "This race has ended");
  await stop("joining");
};

const rogue: Tour = async (page, stop) => {
  await visit(page, "/rogue", "Play the Daily");
  await stop("the title");
  const run = findRun("descent", ({ outcome, view }) => outcome === "lost" && view.level === 6);
  await visit(page, `/rogue?${new URLSearchParams({ seed: run.seed, rules: "descent" })}`, "Got it");
  await stop("a first lesson");
  const { playUntil, skipUntil } = await followOpenRun(page, mouse(page), run);
  await skipUntil(({ state }) => state.level === 5 && state.phase === "shop");
  await enterShop(page);
  await stop("the shop");
  await playUntil(({ state }) => state.level === 6);
  await stop("the last level");
  await skipUntil(() => false);
  await result(page).waitFor();
  await stop("a lost run");
  await page.keyboard.press("n");
  await page.keyboard.press("c");
  await dialog(page).getByText("not met yet").first().waitFor();
  await stop("the codex");
  await visit(page, "/rogue?seed=tour&rules=classic", "Start anew");
  await button(page, "Start anew").click();
  await page.getByRole("log").waitFor();
  await stop("a Classic level");
};

const firstFloor: Tour = async (page, stop) => {
  await visit(page, "/dungeon?seed=browser", "New Game");
  await stop("the title");
  await page.getByLabel("Your name").fill(LONG_NAME);
  await button(page, "New Game").click();
  await button(page, "Old Maud").waitFor();
  await stop("a room");
  await button(page, "Old Maud").click();
  await button(page, /^Hold it out/).click();
  await stop("a talk");

  await openGame(page, gameAfter(...travel("cells-forge")));
  await button(page, "Forge a spell").click();
  await forge(page, "Ember", "Bolt");
  for (const rune of ["Bolt", "Linger", "Ember"]) await button(region(page, "Ingredients"), rune).click();
  await button(page, "Test").click();
  await stop("the forge");
  for (const name of ["Bolt", "Ember", /^Ember Bolt/])
    await button(region(page, "Ingredients"), name).click();
  await page.getByRole("table", { name: "Before and after" }).waitFor();
  await stop("evolving");

  await openGame(page, gameAfter(...travel("cells-combat")));
  await stop("a standoff");
  await button(page, "Edit tactics").click();
  await stop("the tactics, unfolded");
  await skipFight(page);
  await region(page, "Victory").waitFor();
  await stop("a victory");

  await openGame(page, waitingAtTheDrain());
  await skipFight(page);
  await button(page, /^Try it/).waitFor();
  await stop("a defeat");
  for (const ask of [/^Hint/, /^Hint/, "Show me a recipe"]) await button(page, ask).click();
  await region(page, "Help").getByText("A recipe").waitFor();
  await stop("help after a loss");
};

const lastFloor: Tour = async (page, stop) => {
  const { seed, commands } = findEscape();
  const states = [dungeon.start({ name: LONG_NAME }, seed).state];
  for (const command of commands) states.push(dungeon.apply(states.at(-1), command).state);
  const open = (state) =>
    openGame(page, { ...state, turn: 12_345, hero: { ...state.hero, gold: 98_765, crystals: 432 } });

  await open(states.findLast(({ room, scene }) => room.endsWith("merchant") && scene.kind === "room"));
  await stop("a room");
  for (const name of ["Buy and sell", "Map", "Spells", "Bag", "Skills", "Journal", "Hero"]) {
    await button(page, new RegExp(`^${name}`)).click();
    await dialog(page).waitFor();
    if (name === "Map") await button(dialog(page), /^The Wall Walk/).focus();
    await stop(name);
    await closeDialog(page);
  }
  const foes = ({ scene }) => (scene.kind === "battle" ? scene.battle.foes.length : 0);
  await open(states.reduce((most, state) => (foes(state) > foes(most) ? state : most)));
  await stop("a crowded fight");
  await button(page, "Log").click();
  await stop("the log, unfolded");
  await open(states.findLast(({ scene }) => scene.kind === "battle"));
  await stop("a boss");
  await open(states.find((state) => state.scene.kind === "room" && dungeon.view(state).rewards.length > 0));
  await button(page, "Choose a rune").click();
  await dialog(page).getByRole("radio").first().click();
  await stop("a choice of three");
  await open(states.at(-2));
  await button(page, "Walk out").click();
  await button(dialog(page), "Walk out").click();
  await page.getByText("reached the last gate").waitFor();
  await stop("the ending");
};

const secondEscape: Tour = async (page, stop) => {
  await openReleased(page, "the end");
  await stop("the title after an ending");
  await button(page, "New Game").click();
  await button(dialog(page), "1").click();
  await stop("kits and sentences");
  await visit(page, "/dungeon/records", "Borrowed Tricks");
  await stop("records");
  await visit(page, "/dungeon/trials", "The Last Word");
  await stop("the Trials");
  await page.getByRole("link", { name: "The Last Word" }).click();
  await button(page, "Hint").click();
  await stop("a Trial");
};

const studio: Tour = async (page, stop) => {
  await visit(page, "/studio", "Draw my own");
  await stop("the welcome");
  await press(page, "Try the parrot");
  await convertDialog(page)
    .getByText(/^\d+\W+tiles/)
    .waitFor();
  await stop("converting");
  await press(page, "Use this map");
  await draftCanvas(page).waitFor();
  await stop("editing");
  await press(page, "Balance");
  await dialog(page).waitFor();
  await stop("balance");
};

const admin: Tour = async (page, stop, server) => {
  await signUp(page, `${LONG_NAME.slice(1)}2`);
  await page.context().clearCookies();
  const call = await asRoot(page.request, server);
  await visit(page, "/admin", "Automatic");
  await stop("the overview");
  const lastToShow = {
    Library: "Never played",
    Calendar: "Wed",
    Settings: "Most lives",
    Suspects: "Even gaps",
    Players: "points",
  };
  for (const [name, text] of Object.entries(lastToShow)) {
    await openTab(page, name);
    await page.getByText(text).first().waitFor();
    await stop(name);
  }
  await pickFromMenu(page, `Manage ${LONG_NAME.slice(1)}2`, "Ban");
  await dialog(page).waitFor();
  await stop("a ban");
  await button(dialog(page), "Ban").click();
  await openTab(page, "Log");
  await page.getByText("banned").first().waitFor();
  await stop("the log");

  const { path } = await call("POST", "/admin/invitations", { label: LONG_NAME, maxUses: 30, days: 7 });
  await call("PATCH", "/admin/site", { name: LONG_NAME, notice: "We play on Friday at eight." });
  await visit(page, "/admin/server", "0 of 30 used");
  await page.getByText("We play on Friday").first().waitFor();
  await stop("the server");
  await page.context().clearCookies();
  await visit(page, path, "You are invited");
  await stop("an invitation");
  await call("PATCH", "/admin/site", { name: "", notice: "" });
};

const twoDevices: Tour = async (page, stop) => {
  const state = gameAfter(...travel("cells-forge"));
  const elsewhere = { ...state, turn: 12_345, hero: { ...state.hero, name: LONG_NAME, gold: 98_765 } };
  await openGame(page, gameAfter());
  await page.evaluate((text) => localStorage.setItem("underfoot/dungeon/game", text), saveText(elsewhere));
  await visit(page, "/", "Switch to this one");
  await stop("the question between two games");
  await closeDialog(page);
  await visit(page, "/settings", "Bring it back");
  await stop("other copies");
};

/** It changes the week, so it goes last. */
const club: Tour = async (page, stop, server) => {
  const { member, end } = await startSmallWeek(request, server, ["1111", "1123"]);
  await signUp(page, "joiner");
  const other = await member(LONG_NAME);
  for (const tile of [0, 1, 2, 3, 4]) await other.win(tile);
  await visit(page, "/world", "Many Hands");
  await stop("the club's finish");
  await closeDialog(page);
  await stop("the second stage");

  const size = page.viewportSize();
  for (const opener of [/^You \d/, /^People/]) {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.getByRole("button", { name: opener }).click();
    await dialog(page).waitFor();
    await page.setViewportSize(size);
    await stop(`the map's sheet ${opener}`);
    await closeDialog(page);
  }
  await end();
  await visit(page, "/world", "Your best moment");
  await stop("the recap");
};

export const TOURS = {
  pages,
  world,
  practice,
  race,
  rogue,
  firstFloor,
  lastFloor,
  secondEscape,
  studio,
  admin,
  twoDevices,
  club,
};
