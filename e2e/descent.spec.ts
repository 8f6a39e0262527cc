import { expect } from "@playwright/test";
import { BOTS } from "#games/rogue/bots/bots.ts";
import { postMortem } from "#games/rogue/bots/postMortem.ts";
import { rogue } from "#games/rogue/content/game.ts";
import { RUN_FORMAT } from "#games/rogue/data/savedRun.ts";
import { peekingRun } from "#games/rogue/testing/peekingRun.ts";
import { writeSave } from "#kernel/saveFormat.ts";
import { boardCanvas, result } from "./support/board.ts";
import { PHONE, test } from "./support/fixtures.ts";
import { fingers, mouse, pressAfresh } from "./support/hands.ts";
import { centreOfCell, survey } from "./support/pixels.ts";
import { findRun, follow, followOpenRun, storeRun, tool } from "./support/rogue.ts";
import { expectSound } from "./support/soundness.ts";

const toll = (page) => page.getByRole("region", { name: "Toll" });
const lesson = (page, name) => page.getByRole("note", { name });
const won = () => findRun("descent", ({ outcome }) => outcome === "won");

test("a Descent is won from the title, which opens a depth and kits, and is listed", async ({ page }) => {
  const run = won();
  await page.goto("/rogue");
  const sapper = page.getByRole("button", { name: /^Sapper/ });
  await expect(sapper).toBeDisabled();
  await expect(page.getByRole("button", { name: "Apprentice", pressed: true })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Seed" })).toBeHidden();
  await page.getByText("Seed and size").click();
  await page.getByRole("textbox", { name: "Seed" }).fill(run.seed);
  await page.getByRole("button", { name: "Play Descent" }).click();

  const { playUntil, skipUntil } = await followOpenRun(page, mouse(page), run);
  await playUntil(({ state }) => state.level === 2);
  await skipUntil(({ state }) => state.level === 2 && state.phase === "shop");
  const { plan } = await playUntil(({ state }) => state.level === 3);
  await expect(lesson(page, plan.boss)).toContainText(plan.rule.text);
  await expect(boardCanvas(page)).toBeInViewport({ ratio: 1 });
  await expectSound(page, "a boss level");
  await skipUntil(({ state }) => state.level === 6 && state.totals.digs >= run.view.totals.digs - 2);
  await playUntil();
  await expect(result(page)).toContainText("Depth 2 is open");
  await expectSound(page, "a win");
  await result(page).getByRole("button", { name: "On to depth 2" }).click();
  await expect(page.getByText("Level 1 of 6 · Descent, depth 2")).toBeVisible();

  await page.goto("/rogue");
  await page.getByRole("button", { name: "Your runs" }).click();
  await expect(page.getByRole("list", { name: "Latest runs" })).toContainText("Made it out");
  await expectSound(page, "the history");
  await page.keyboard.press("Escape");
  await sapper.click();
  await page.getByRole("button", { name: "Play Descent" }).click();
  await page.getByRole("button", { name: "Start anew" }).click();
  await expect(tool(page, "Blast")).toBeVisible();
});

test("a first run teaches glints, oil and the toll, one at a time and only once", { tag: "@quick" }, async ({
  page,
}) => {
  const { state } = rogue.start({ ruleset: "descent" }, "first");
  const covered = (tile) => state.cells.findIndex((cell) => !cell.open && cell.tile === tile);
  await page.goto("/rogue?seed=first&rules=descent");
  const grid = await survey(boardCanvas(page));
  const dig = async (cell) => {
    await page.keyboard.press("g");
    await mouse(page).open(grid, cell);
  };

  await expect(lesson(page, /glint/)).toBeVisible();
  await expectSound(page, "a lesson");
  await dig(covered("number"));
  await expect(lesson(page, /oil/)).toBeVisible();
  await expect(lesson(page, /glint|toll/)).toBeHidden();
  await dig(covered("ore"));
  await expect(lesson(page, /toll/)).toBeVisible();
  await page.reload();
  await expect(lesson(page, /toll/)).toBeVisible();
  await expect(lesson(page, /glint|oil/)).toBeHidden();
});

test("a Flare burns oil, and a press straight after a move acts on the board as it is then", async ({
  page,
}) => {
  const { state } = rogue.start({ ruleset: "descent" }, "first");
  await page.goto("/rogue?seed=first&rules=descent");
  const grid = await survey(boardCanvas(page));
  await tool(page, "Flare").click();
  await expect(page.getByRole("button", { name: `Oil ${state.oil - 3} of ${state.oil}` })).toBeVisible();
  await expect(tool(page, "Flare")).toContainText("4 oil");

  // A refusal must leave the board where it is, or the next click would land on another cell.
  const box = await boardCanvas(page).boundingBox();
  await pressAfresh(page, "4");
  await expect(tool(page, "Flare")).toContainText("5 oil");
  await pressAfresh(page, "4");
  await expect(page.getByRole("alert")).toContainText("A Flare would burn 5 oil");
  expect(await boardCanvas(page).boundingBox()).toEqual(box);

  const { x, y } = centreOfCell(
    grid,
    state.cells.findIndex(({ tile }) => tile === "exit"),
  );
  await page.mouse.dblclick(x, y);
  await expect(toll(page).getByRole("button", { name: "Leave", exact: true })).toBeVisible();
});

test("an exit that would end the run asks first, and a death shows the way out that was passed up", async ({
  page,
}) => {
  const isFatal = ({ state }) => {
    const { exit, expedition } = rogue.view(state);
    return exit !== null && expedition.leaving?.fatal;
  };
  const cornered = findRun("descent", ({ view }) => view.lastBlow === "dark");
  const { skipUntil } = await follow(page, mouse(page), cornered);
  const { exit, lives } = await skipUntil(isFatal);
  await expect(toll(page)).toContainText("the run ends");
  await mouse(page).open(await survey(boardCanvas(page)), exit);
  const question = page.getByRole("dialog", { name: "Leaving now ends the run" });
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: `Lives ${lives}` })).toBeVisible();
  await page.keyboard.press("l");
  await question.getByRole("button", { name: "Leave anyway" }).click();
  await expect(result(page)).toContainText("Run over");

  const greed = findRun(
    "descent",
    ({ view, commands }) => postMortem(rogue, { ...view, commands })?.wayOut,
    BOTS.greedy,
  );
  await (await follow(page, mouse(page), greed)).skipUntil(() => false);
  await expect(result(page)).toContainText("You knew the way out");
  await page.keyboard.press("n");
  await expect(page.getByRole("button", { name: "Lives 3" })).toBeVisible();
});

test("a Descent of the first rules can be finished and watched, and keeps a record of its own", async ({
  page,
}) => {
  const start = { setup: { ruleset: "descent" }, seed: "old", rulesVersion: 1 };
  const { commands, states } = peekingRun(rogue, start);
  const made = commands.findLastIndex(({ type }) => type === "proceed");
  await page.goto("/rogue?seed=replaced");
  await boardCanvas(page).waitFor();
  const saved = { ...start, commands: commands.slice(0, made), state: states[made], questioned: [], log: [] };
  await storeRun(page, writeSave(RUN_FORMAT, saved));
  await page.reload();

  await page.getByRole("button", { name: "Proceed" }).click();
  const grid = await survey(boardCanvas(page));
  for (const { type, cell } of commands.slice(made + 1))
    await mouse(page)[type === "flag" ? "flag" : "open"](grid, cell);
  await expect(result(page)).toContainText("Levels cleared 10 of 10");
  await result(page).getByRole("link", { name: "Watch it" }).click();
  await page.getByRole("slider", { name: "Time in the replay" }).press("End");
  await expect(result(page)).toContainText("You made it out");

  await page.goto("/rogue");
  await expect(page.getByRole("region", { name: "Descent" })).not.toContainText("1 win");
  await page.getByRole("button", { name: "Your runs" }).click();
  await expect(page.getByRole("dialog")).toContainText("The ten-level Descent 1 win in 1 run");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("a Blast is shown before it is spent", async ({ page }) => {
    await page.goto("/rogue?seed=touch&rules=descent&kit=sapper");
    const [grid, hands] = [await survey(boardCanvas(page)), await fingers(page)];
    await tool(page, "Blast").tap();
    await hands.open(grid, 0);
    await expect(tool(page, "Blast")).toContainText("Tap again");
    await hands.open(grid, 0);
    await expect(tool(page, "Blast")).toContainText("Used");
  });

  test("the cost of leaving, the tools, the zoom and every effect's name are in sight on the smallest", async ({
    page,
  }) => {
    const { skipUntil } = await follow(page, mouse(page), won());
    await page.setViewportSize({ width: 320, height: 568 });
    await skipUntil(({ state }) => state.level === 6);
    const effects = page.getByRole("region", { name: "Active effects" }).getByRole("button");
    await expect(effects.first()).toBeVisible();
    for (const part of [toll(page), tool(page, "Probe"), tool(page, "Whole"), ...(await effects.all())])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test("one button closes in on the board, and shows it whole again", async ({ page }) => {
    await page.goto("/rogue?seed=touch&rules=descent");
    const overview = page.getByRole("img", { name: /^Overview/ });
    await tool(page, "Closer").tap();
    await expect(overview).toBeVisible();
    await tool(page, "Whole").tap();
    await expect(overview).toBeHidden();
  });
});
