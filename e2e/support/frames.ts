import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";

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

/** By then the screen around a board has followed the last move. */
export function afterFrame(page: Page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Waits until the page has drawn all that it means to. */
export async function settled(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (window.countedFrames.pending.size > 0);
  });
}

/** A canvas that has been drawn piece by piece must look as it does when a resize has it drawn whole. */
export async function expectNoTraces(page: Page, canvas: Locator) {
  const picture = async () => {
    await afterFrame(page);
    await settled(page);
    return canvas.evaluateHandle((source) => {
      const copy = new OffscreenCanvas(source.width, source.height).getContext("2d");
      copy.drawImage(source, 0, 0);
      return copy.getImageData(0, 0, source.width, source.height).data;
    });
  };
  const pieced = await picture();
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, width: size.width - 2 });
  await picture();
  await page.setViewportSize(size);
  const differing = await pieced.evaluate(
    (before, after) => before.filter((value, index) => Math.abs(value - after[index]) > 8).length,
    await picture(),
  );
  expect(differing).toBe(0);
}
