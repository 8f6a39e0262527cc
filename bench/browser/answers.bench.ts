import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import type { State } from "#games/dungeon/rules/state/state.ts";
import { dungeon, findEscape, openGame } from "../../e2e/support/dungeon/game.ts";
import { button, choice, dialog, region } from "../../e2e/support/dungeon/screen.ts";
import { FULL_MOTION } from "../../e2e/support/fixtures.ts";
import type { Hands } from "../../e2e/support/hands.ts";
import { findRun, follow } from "../../e2e/support/rogue.ts";
import { median, percentile, report } from "../support/figures.ts";
import { traceTasks, workPerClick, workPerEvent } from "./mainThread.ts";
import { bench } from "./testing/bench.ts";
import { clickByHand } from "./testing/hand.ts";

const FRAME_MS = 16.7;
const ROUNDS = 7;
/** Between one click and the next. */
const THOUGHT_MS = 150;

bench.use(FULL_MOTION);

bench("clicks late in a Descent", async ({ page }) => {
  const run = findRun("descent", ({ outcome }) => outcome === "won");
  const flags: boolean[] = [];
  const click =
    (isFlag: boolean): Hands["open"] =>
    async (grid, cell) => {
      await sleep(THOUGHT_MS);
      flags.push(isFlag);
      await clickByHand(page, grid, cell, isFlag);
    };
  const { skipUntil, playUntil } = await follow(page, { open: click(false), flag: click(true) }, run);
  await skipUntil(({ state }) => state.level === 5);
  const tasks = await traceTasks(page, async () => {
    await playUntil(({ events }) => events.some(({ type }) => type === "levelCleared"));
    await sleep(THOUGHT_MS);
  });
  const { moves } = workPerClick(tasks, flags);
  report(`A click on level 5, median of ${moves.length}`, median(moves), " ms");
  report("A click on level 5, p95", percentile(moves, 0.95), " ms", { atMost: FRAME_MS });
});

/** The crafter bot's hero, with all that it has gathered, at its last visit to a forge. */
function atTheLastForge(): State {
  const { seed, commands } = findEscape();
  let { state } = dungeon.start({ name: "Wren" }, seed);
  const last = commands.findLastIndex(({ type }) => type === "forge");
  for (const command of commands.slice(0, last)) state = dungeon.apply(state, command).state;
  return state;
}

/** Finding the control is left out, as it runs Playwright's own scripts in the page. */
async function timeClick(page: Page, control: Locator): Promise<number> {
  await control.hover();
  await page.mouse.down();
  await sleep(THOUGHT_MS);
  const tasks = await traceTasks(page, async () => {
    await page.mouse.up();
    await sleep(THOUGHT_MS);
  });
  return workPerEvent(tasks, "pointerup", "paint")[0] ?? Number.NaN;
}

bench("clicks late in the dungeon", async ({ page }) => {
  const state = atTheLastForge();
  await openGame(page, state);
  const work = new Map<string, number[]>();
  const time = async (action: string, control: Locator): Promise<void> => {
    work.set(action, [...(work.get(action) ?? []), await timeClick(page, control)]);
  };
  const { room } = dungeon.view(state);

  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ["Map", "Bag", "Skills", "Journal", "Hero", "Spells"]) {
      await time(`Opening ${name}`, button(page, new RegExp(`^${name}(:|$)`)));
      if (name === "Spells") {
        await button(dialog(page), /^Rule 1, condition, value/).click();
        await time("Changing a rule", choice(page, `${round % 2 ? 40 : 50}%`));
      }
      await time("Closing a page", button(dialog(page), "Close"));
    }
    await time("Opening the forge", button(page, /^Forge a spell/));
    await time("Choosing a rune", button(region(page, "Ingredients"), "Ember"));
    await button(page, "Done").click();
    await time("Walking to a room", region(page, "Ways out").getByRole("button").first());
    await time("Walking to a room", page.getByRole("button", { name: new RegExp(`^${room.name},`) }));
  }
  for (const [action, times] of work) report(`${action}, median`, median(times), " ms");
});
