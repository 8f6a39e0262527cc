import type { Page } from "@playwright/test";
import { report } from "../support/figures.ts";

interface Held {
  /** Scripts' objects, their buffers, and the browser's own objects for the page. */
  megabytes: number;
  nodes: number;
  listeners: number;
}

interface Routine {
  what: string;
  rounds: number;
  /** Waits for a still screen, as what an animation holds is freed when it ends. */
  settled(page: Page): Promise<void>;
}

const MOST_GROWTH = 1.1;

async function heldBy(page: Page): Promise<Held> {
  const devtools = await page.context().newCDPSession(page);
  // What the page and its scripts hold of each other takes more than one pass to free.
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const heap = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  const bytes = heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize;
  return { megabytes: bytes / 2 ** 20, nodes, listeners: jsEventListeners };
}

/** Plays `rounds` times, and compares what the page holds at the end with what it held once it was warm. */
export async function reportGrowth(
  page: Page,
  { what, rounds, settled }: Routine,
  play: () => Promise<void>,
): Promise<void> {
  const warm = Math.round(rounds / 4);
  for (let round = 0; round < warm; round++) await play();
  await settled(page);
  const before = await heldBy(page);
  for (let round = warm; round < rounds; round++) await play();
  await settled(page);
  const after = await heldBy(page);

  report(`Memory after ${rounds} ${what}`, after.megabytes, " MB");
  for (const kind of ["megabytes", "nodes", "listeners"] as const)
    report(`  ${kind}, against after ${warm}`, after[kind] / before[kind], "×", { atMost: MOST_GROWTH });
}
