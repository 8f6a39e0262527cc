import { expect, type Page } from "@playwright/test";
import { BOTS } from "../../src/games/rogue/bots/bots.ts";
import { type PlayedRun, playRun } from "../../src/games/rogue/bots/playRun.ts";
import { CONTENT } from "../../src/games/rogue/content/allContent.ts";
import { createGame } from "../../src/games/rogue/rules/createGame.ts";
import { boardCanvas } from "./board.ts";
import type { Hands } from "./hands.ts";
import { survey } from "./pixels.ts";

const game = createGame(CONTENT);

export const shop = (page: Page) => page.getByRole("region", { name: "Shop" });
export const nameOf = (id: string) =>
  [...CONTENT.tiles, ...CONTENT.relics].find((item) => item.id === id).name;

/** The shortest of a bot's first few runs that go the way a test needs. */
export function findRun(ruleset: string, wanted: (run: PlayedRun) => boolean, bot = BOTS.careful) {
  const found = [];
  for (let attempt = 0; attempt < 3000 && found.length < 3; attempt++) {
    const seed = `screen ${attempt}`;
    const run = playRun(game, bot, { ruleset }, seed);
    if (wanted(run)) found.push({ ...run, ruleset, seed });
  }
  expect(found, "runs of that kind").not.toEqual([]);
  return found.sort((a, b) => a.commands.length - b.commands.length)[0];
}

/** Plays a found run through the screen, with the rules beside it to say what the screen should show. */
export async function follow(page: Page, hands: Hands, { ruleset, seed, commands }) {
  await page.goto(`/rogue?${new URLSearchParams({ seed, rules: ruleset })}`);
  let step = game.start({ ruleset }, seed);
  let made = 0;

  async function expectScreen() {
    const { lives, gold, manifest, phase } = game.view(step.state);
    await expect(page.getByRole("button", { name: `Lives ${lives}`, exact: true })).toBeVisible();
    await expect(
      page.getByRole("button", { name: `Gold ${gold}`.replace("-", "−"), exact: true }),
    ).toBeVisible();
    if (phase === "shop") return;
    await expect(page.getByRole("region", { name: "Manifest" }).locator("b")).toHaveText(
      Object.values(manifest).map(({ remaining, total }) => `${remaining}/${total}`),
    );
  }

  async function playUntil(done = (_step) => false) {
    let grid = null;
    while (made < commands.length && !done(step)) {
      const command = commands[made++];
      if ("cell" in command) {
        grid ??= await survey(boardCanvas(page));
        await hands[command.type === "flag" ? "flag" : "open"](grid, command.cell);
      } else {
        grid = null;
        const name = command.type === "buy" ? nameOf(command.item) : command.type;
        await shop(page)
          .getByRole("button", { name: new RegExp(`^${name}`, "i") })
          .click();
      }
      step = game.apply(step.state, command);
    }
    await expectScreen();
    return game.view(step.state);
  }

  await expectScreen();
  return { playUntil, expectScreen };
}
