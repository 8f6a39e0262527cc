import { expect, type Page } from "@playwright/test";
import { boardCanvas, readBoard, result } from "../../e2e/support/board.ts";
import { FULL_MOTION } from "../../e2e/support/fixtures.ts";
import { countFrames, settled } from "../../e2e/support/frames.ts";
import { mapCanvas, openTile } from "../../e2e/support/world.ts";
import { median, percentile, report } from "../support/figures.ts";
import { type ClickWork, traceTasks, workPerClick, workPerFrame } from "./mainThread.ts";
import { bench } from "./testing/bench.ts";
import { startBigWeek } from "./testing/bigWorld.ts";
import { clickByHand } from "./testing/hand.ts";
import { type Click, winningClicks } from "./winningClicks.ts";

const MASTER = 6;
const BOARDS = 3;
const COLD_PAGES = 10;
const DRAG = { frames: 120, radius: 200 };

bench.use(FULL_MOTION);

async function timeClicks(page: Page, clicks: readonly Click[]): Promise<ClickWork> {
  const { grid } = await readBoard(page);
  const tasks = await traceTasks(page, async () => {
    for (const { kind, cell } of clicks) await clickByHand(page, grid, cell, kind === "flag");
    await settled(page);
  });
  const flags = clicks.map(({ kind }) => kind === "flag");
  return workPerClick(tasks, flags);
}

bench("clicks on Master", async ({ page, server }) => {
  const week = await startBigWeek(page, server);
  const boards: ClickWork[] = [];
  for (let nth = 0; nth < BOARDS; nth++) {
    const clicks = winningClicks(week, await openTile(page, MASTER, nth));
    boards.push(await timeClicks(page, clicks));
    await expect(result(page)).toContainText("Tile lit");
  }
  for (const [title, work] of [
    ["Click to drawn board", boards.flatMap(({ moves }) => moves)],
    ["Press to sunken cells", boards.flatMap(({ presses }) => presses)],
  ] as const) {
    report(`${title} on Master, median of ${work.length}`, median(work), " ms");
    report(`${title} on Master, p99`, percentile(work, 0.99), " ms", { atMost: 8 });
  }
});

bench("the first click on a cold page", async ({ browser, page, server }) => {
  const week = await startBigWeek(page, server);
  const work: number[] = [];
  for (let nth = 0; nth < COLD_PAGES; nth++) {
    const context = await browser.newContext();
    await countFrames(context);
    const cold = await context.newPage();
    const clicks = winningClicks(week, await openTile(cold, MASTER, nth));
    work.push(...(await timeClicks(cold, clicks.slice(0, 1))).moves);
    await expect(boardCanvas(cold)).toBeVisible();
    await context.close();
  }
  report(`First click on a cold page, median of ${COLD_PAGES}`, median(work), " ms");
  report("First click on a cold page, slowest", Math.max(...work), " ms", { atMost: 50 });
});

bench("panning the largest map", async ({ page, server }) => {
  await startBigWeek(page, server);
  await page.goto("/world");
  const box = await mapCanvas(page).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

  // Playwright's own mouse runs scripts in the page at each step of a drag, to see if it is a drag and drop.
  const devtools = await page.context().newCDPSession(page);
  const dragTo = (to: { x: number; y: number }): Promise<unknown> =>
    devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...to });

  const worst: number[] = [];
  const work: number[] = [];
  const zoomIn = page.getByRole("button", { name: "Zoom in" });
  for (let zoom = 1; zoom <= 8; zoom++) {
    await zoomIn.click();
    await page.waitForTimeout(300);
    await page.mouse.move(x + DRAG.radius, y);
    await page.mouse.down();
    const tasks = await traceTasks(page, async () => {
      for (let frame = 1; frame <= DRAG.frames; frame++) {
        const angle = (4 * Math.PI * frame) / DRAG.frames;
        await dragTo({ x: x + DRAG.radius * Math.cos(angle), y: y + DRAG.radius * Math.sin(angle) });
      }
    });
    await page.mouse.up();
    const frames = workPerFrame(tasks);
    worst.push(median(frames));
    work.push(...frames);
  }
  report(`Panning 256×256, median of ${work.length} frames`, median(work), " ms");
  report("Panning 256×256, median at the slowest zoom", Math.max(...worst), " ms");
  report("Panning 256×256, p99", percentile(work, 0.99), " ms", { atMost: 8 });
});
