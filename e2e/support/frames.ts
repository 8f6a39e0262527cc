import type { BrowserContext, Page } from "@playwright/test";

/** Has every page count the animation frames that it requests. */
export function countFrames(context: BrowserContext) {
  return context.addInitScript(() => {
    const frames = { requested: 0, pending: new Set() };
    const request = window.requestAnimationFrame.bind(window);
    const cancel = window.cancelAnimationFrame.bind(window);
    window.countedFrames = frames;
    window.requestAnimationFrame = (callback) => {
      frames.requested++;
      const id = request((time) => {
        frames.pending.delete(id);
        callback(time);
      });
      frames.pending.add(id);
      return id;
    };
    window.cancelAnimationFrame = (id) => {
      frames.pending.delete(id);
      cancel(id);
    };
  });
}

export function framesRequested(page: Page): Promise<number> {
  return page.evaluate(() => window.countedFrames.requested);
}

/** Waits until the page has drawn all that it means to. */
export async function settled(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (window.countedFrames.pending.size > 0);
  });
}
