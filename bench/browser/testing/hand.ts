import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { centreOfCell, type Survey } from "../../../e2e/support/pixels.ts";

/** Between arriving, pressing and letting go. That is a fast hand, whose clicks land on the ripples of the last. */
const HAND_MS = 20;

/** Playwright's own click sends all three at once, and the page then handles them as one piece of work. */
export async function clickByHand(page: Page, grid: Survey, cell: number, isFlag: boolean): Promise<void> {
  const { x, y } = centreOfCell(grid, cell);
  const button = isFlag ? "right" : "left";
  await page.mouse.move(x, y);
  await sleep(HAND_MS);
  await page.mouse.down({ button });
  await sleep(HAND_MS);
  await page.mouse.up({ button });
  await sleep(HAND_MS);
}
