import { expect } from "@playwright/test";
import { dungeon, findEscape, savedState } from "./support/dungeon/game.ts";
import { keyboardPlayer } from "./support/dungeon/keyboardPlayer.ts";
import { test } from "./support/fixtures.ts";
import { expectSound } from "./support/soundness.ts";

const progressOf = ({ room, scene, hero: { hp, gold, xp, bag } }) => ({
  room,
  scene: scene.kind,
  hp,
  gold,
  xp,
  bag,
});

test("the whole dungeon is escaped by keyboard, from New Game to an ending", async ({ page }) => {
  test.setTimeout(440_000);
  page.setDefaultTimeout(20_000);
  const { seed, commands } = findEscape();
  await page.goto(`/dungeon?seed=${seed}`);
  await page.getByLabel("Your name").press("Enter");
  await page.getByRole("heading", { name: "Your Cell" }).waitFor();

  const perform = keyboardPlayer(page);
  let { state } = dungeon.start({ name: "Wren" }, seed);
  for (const [index, command] of commands.entries()) {
    const view = dungeon.view(state);
    state = dungeon.apply(state, command).state;
    await perform(command, view, state);
    if (state.scene.kind === "battle") continue;
    expect(progressOf(await savedState(page)), `after command ${index}, ${JSON.stringify(command)}`).toEqual(
      progressOf(state),
    );
  }

  const { ending } = dungeon.view(state).scene;
  await expect(page.getByRole("heading", { name: ending.name })).toBeVisible();
  await expect(page.getByText(ending.paragraphs[0])).toBeVisible();
  await expectSound(page, "the ending");
});
