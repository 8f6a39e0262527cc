import { expect, type Page } from "@playwright/test";
import { minesLeft, readBoard } from "./support/board.ts";
import { atTheDrain, dungeon, gameAfter, openGame, savedState, travel } from "./support/dungeon/game.ts";
import { button, dialog, region, roomName } from "./support/dungeon/screen.ts";
import { test } from "./support/fixtures.ts";
import { tabFaults } from "./support/focus.ts";
import { centreOfCell } from "./support/pixels.ts";
import { convertDialog, draftCanvas, tierButton } from "./support/studio.ts";

const CONTROL = 2;

/** Keys of any layout. They carry their own times, so a slow machine cannot pull a double press apart. */
async function rawKeys(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  async function press(key, code, more = {}) {
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", {
        type,
        key,
        code,
        ...(code === "Enter" && type === "keyDown" && { text: "\r" }),
        ...more,
      });
  }
  return {
    press,
    async pressApart(ms, key, code) {
      const now = Date.now();
      for (const at of [now, now + ms]) await press(key, code, { timestamp: at / 1000 });
    },
  };
}

/** The second click is sent once the first has changed the screen. */
async function doubleClick(page: Page, control, changed) {
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const click = { x: x + width / 2, y: y + height / 2, button: "left", timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2, 3]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await devtools.send("Input.dispatchMouseEvent", { type, clickCount, ...click });
    await changed();
  }
  return click;
}

test("Russian and AZERTY keys work on a board, in the dungeon and in the studio", async ({ page }) => {
  const { press } = await rawKeys(page);
  await page.goto("/practice");
  await readBoard(page);
  await press("é", "Digit2");
  await expect.poll(() => minesLeft(page)).toBe(40);
  await page.keyboard.press("ArrowUp");
  await press("а", "KeyF");
  expect(await minesLeft(page)).toBe(39);

  await openGame(page, gameAfter());
  await press("ь", "KeyM");
  await expect(dialog(page)).toBeVisible();
  await press("Ь", "KeyM");
  await expect(dialog(page)).toBeHidden();

  await page.goto("/studio");
  await button(page, "Draw my own").press("Enter");
  await expect(draftCanvas(page)).toBeFocused();
  await press("'", "Digit4");
  await page.keyboard.press("Space");
  await expect(tierButton(page, "Hard")).toHaveAccessibleName(/: 1 tile/);
  await press("я", "KeyZ", { modifiers: CONTROL });
  await expect(tierButton(page, "Hard")).toHaveAccessibleName(/: 0 tiles/);
});

test("Space that is held through a fight neither spares a foe nor dismisses the result", async ({ page }) => {
  async function holdThroughFight(state) {
    await openGame(page, state);
    await page.keyboard.down("Space");
    await expect(button(page, "Pause")).toBeVisible();
    while ((await savedState(page)).scene.kind === "battle") await page.keyboard.press("e");
    await expect(region(page, "Victory")).toBeVisible();
    await page.keyboard.down("Space");
    await page.keyboard.up("Space");
  }
  await holdThroughFight(atTheDrain());
  expect((await savedState(page)).scene.kind).toBe("victory");
  await page.keyboard.press("Space");
  await expect(region(page, "Ways out")).toBeVisible();

  await holdThroughFight(gameAfter(...travel("cells-forge", "cells-dummy", "cells-patrol")));
  await page.keyboard.press("Space");
  expect((await savedState(page)).scene.pleading).toHaveLength(1);
  await page.keyboard.press("Tab");
  await expect(button(page, "Spare")).toBeFocused();
});

test("a key pressed twice acts on one screen, and again after a moment", async ({ page }) => {
  const { pressApart } = await rawKeys(page);
  const hurt = (state) => ({ ...state, hero: { ...state.hero, hp: 30 } });
  await openGame(page, dungeon.apply(hurt(atTheDrain()), { type: "fight" }).state);
  await pressApart(200, "r", "KeyR");
  await expect(button(page, /^Rest in full/)).toBeVisible();

  await button(page, "Old Maud").focus();
  await pressApart(200, "Enter", "Enter");
  await expect(button(page, /^Hold it out/)).toBeFocused();

  await page.keyboard.press("b");
  await expect(dialog(page)).toBeVisible();
  await pressApart(200, "Escape", "Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(region(page, "Old Maud")).toBeVisible();

  await openGame(page, hurt(atTheDrain()));
  await pressApart(400, "r", "KeyR");
  await expect(button(page, "Rest to 60%")).toBeVisible();
});

test("Tab goes on past a control whose tooltip shows, before a fight, in a talk and in the bag", async ({
  page,
}) => {
  await openGame(page, atTheDrain());
  await button(page, "Edit tactics").click();
  await expect(region(page, "Tactics")).toBeVisible();
  expect(await tabFaults(page)).toEqual([]);

  await openGame(page, gameAfter());
  await button(page, "Old Maud").click();
  await expect(region(page, "Old Maud")).toBeVisible();
  expect(await tabFaults(page, "Shift+Tab")).toEqual([]);
  await button(page, "Bag").click();
  await expect(dialog(page)).toBeVisible();
  expect(await tabFaults(page)).toEqual([]);
});

test("Space presses the button that the keys have reached, and not one that was clicked", async ({
  page,
}) => {
  await openGame(page, atTheDrain());
  await button(page, "Go back").press("Space");
  await expect(roomName(page, "Your Cell")).toBeVisible();

  await openGame(page, atTheDrain());
  await button(page, "Speed 1×").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a double click neither closes the dialog that it opened, nor paints under one that it closed", async ({
  page,
}) => {
  await page.goto("/studio");
  await button(page, "Try the parrot").click();
  const use = button(convertDialog(page), "Use this map");
  await expect(convertDialog(page).getByText(/^\d+ tiles$/)).toBeVisible();
  await use.click();
  await doubleClick(page, button(page, "Controls"), () => expect(dialog(page)).toBeVisible());

  // Zoomed in, the draft lies under all of the dialog.
  await page.keyboard.press("Escape");
  for (const key of ["+", "+", "+", "6"]) await page.keyboard.press(key);
  const tiles = await tierButton(page, "Master").getAttribute("aria-label");
  await page.keyboard.press("?");
  const { x, y } = await doubleClick(page, button(dialog(page), "Close"), () =>
    expect(dialog(page)).toBeHidden(),
  );
  await expect(tierButton(page, "Master")).toHaveAccessibleName(tiles);
  await page.mouse.click(x - 10, y);
  await expect(tierButton(page, "Master"), "a click of its own paints").not.toHaveAccessibleName(tiles);
});

test("a mouse button that comes up as another, as in Firefox on a Mac, does not stay down", async ({
  page,
}) => {
  await page.goto("/practice");
  const { grid } = await readBoard(page);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, more) =>
    devtools.send("Input.dispatchMouseEvent", { type, clickCount: 1, ...centreOfCell(grid, 0), ...more });
  await send("mousePressed", { button: "right", buttons: 1, modifiers: CONTROL });
  await send("mouseReleased", { button: "left", buttons: 0 });
  expect(await minesLeft(page)).toBe(9);

  const { x, y } = centreOfCell(grid, 40);
  await page.mouse.click(x, y);
  expect((await readBoard(page)).seen[40]).toBe(0);
});

test("sound comes back after the system has stopped it", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.speaker = this.context;
      if (this.context.state === "running") window.heard++;
      start.call(this);
    };
  });
  await page.goto("/practice");
  await readBoard(page);
  async function expectSoundOfFlag() {
    await page.evaluate("heard = 0");
    await page.keyboard.press("ArrowLeft");
    await expect(async () => {
      await page.keyboard.press("f");
      expect(await page.evaluate("heard")).toBeGreaterThan(0);
    }).toPass({ timeout: 20_000 });
  }
  await expectSoundOfFlag();
  await page.evaluate("speaker.suspend()");
  await expectSoundOfFlag();
  // What iOS leaves after the screen has locked. No call to `resume` ends it.
  await page.evaluate("void Object.defineProperty(speaker, 'state', { value: 'interrupted' })");
  await expectSoundOfFlag();
});
