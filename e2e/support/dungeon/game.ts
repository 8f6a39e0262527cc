import type { Page } from "@playwright/test";
import { BOTS } from "#games/dungeon/bots/bots.ts";
import { playRun, stateAfter } from "#games/dungeon/bots/playRun.ts";
import { CONTENT } from "#games/dungeon/content/allContent.ts";
import { createGame } from "#games/dungeon/rules/createGame.ts";
import { SAVE_FORMAT } from "#games/dungeon/rules/savedGame.ts";
import type { Command } from "#games/dungeon/rules/state/commands.ts";
import type { State } from "#games/dungeon/rules/state/state.ts";
import { RELEASED_SAVES } from "#games/dungeon/testing/releasedSaves.ts";
import { writeSave } from "#kernel/saveFormat.ts";
import { playedOnFrom, syncedKey } from "../saves.ts";

export const dungeon = createGame(CONTENT);
const saveKey = async (page: Page) => `underfoot/${await syncedKey(page, "dungeon-game")}`;

/** A test is over long before the first dawn is, so a plan for one is made with the clock stopped. */
const timeless = {
  ...dungeon,
  apply: (state: State, command: Command) =>
    dungeon.apply(state, command.type === "passTime" ? { ...command, ms: 0 } : command),
};

/** A seed on which the crafter bot escapes without running or dying, and how it does so. */
export function findEscape() {
  for (let number = 1; number <= 30; number++) {
    const seed = `escape-${number}`;
    const { outcome, commands, state } = playRun(timeless, BOTS.crafter, seed);
    if (outcome === "won" && state.deaths === 0 && !commands.some(({ type }) => type === "run"))
      return { seed, commands: commands.filter(({ type }) => type !== "passTime") };
  }
  throw new Error("The crafter bot made no clean escape in 30 runs.");
}

export const travel = (...rooms: string[]): Command[] => rooms.map((room) => ({ type: "travel", room }));

/** A new game, some commands later. */
export function gameAfter(...commands: Command[]): State {
  return stateAfter(dungeon, "browser", commands);
}

/** Before the first fight, with a first rule that loses it. */
export function waitingAtTheDrain(): State {
  const { tactics } = gameAfter().hero;
  const wait = { action: { kind: "wait" }, conditions: [], target: "front" } as const;
  return gameAfter({ type: "setTactics", tactics: [wait, ...tactics] }, ...travel("cells-combat"));
}

export function saveText(state: State): string {
  return writeSave(SAVE_FORMAT, {
    rulesVersion: dungeon.rulesVersion,
    seed: "browser",
    state,
    history: null,
    log: [],
  });
}

/** Replaces the saved game with the text that is made from it. */
export async function storeGame(page: Page, textAfter: (before: string | null) => string) {
  await page.goto("/credits");
  const key = await saveKey(page);
  const before = await page.evaluate((name) => localStorage.getItem(name), key);
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, textAfter(before)]);
}

export async function openGame(page: Page, state: State) {
  await storeGame(page, (before) => playedOnFrom(before, saveText(state)));
  await page.goto("/dungeon/play");
  await page.getByRole("meter", { name: "HP", exact: true }).waitFor();
}

/** The title screen, with a game that version 1 saved. */
export async function openReleased(page: Page, name: string) {
  await storeGame(page, (before) => playedOnFrom(before, JSON.stringify(RELEASED_SAVES[name])));
  await page.goto("/dungeon");
  await page.getByLabel("Your name").waitFor();
}

export async function savedState(page: Page): Promise<State> {
  // Only the state crosses, and as text, which is much the quickest.
  const stateText = (key: string) => JSON.stringify(JSON.parse(localStorage.getItem(key)).data.state);
  return JSON.parse(await page.evaluate(stateText, await saveKey(page)));
}

/** Before the first fight. */
export const atTheDrain = () => gameAfter(...travel("cells-combat"));
