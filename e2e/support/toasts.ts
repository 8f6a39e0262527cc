import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";

const PLACER = buildSync({
  entryPoints: [fileURLToPath(new URL("../../src/client/design/placeToasts.ts", import.meta.url))],
  globalName: "window.placeToasts",
  bundle: true,
  write: false,
}).outputFiles[0].text;

/** Runs in the page. Few screens can be made to toast, so a screen that has none is given one, placed by the app's code. */
async function findCovered(): Promise<string[]> {
  const stack = document.querySelector("#app > [aria-live]");
  const inPlay = !document.querySelector("[role=dialog]") && document.querySelector("[data-in-play=true]");
  const isOwn = Boolean(stack.firstChild);
  let remove: (() => void) | undefined;
  if (!isOwn) {
    const toast = document.createElement("p");
    toast.append("Another device was ahead on a tile, so its board is used here.");
    stack.append(toast);
    const stop = window.placeToasts.keepToastsClear(stack);
    remove = () => {
      stop();
      toast.remove();
    };
  }
  // A docked toast takes room from the screen, and a board follows in the next frame.
  if (stack.dataset.docked) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // One of the screen's own may have left meanwhile.
  if (!stack.firstChild) return findCovered();
  const { left, top, right, bottom } = stack.getBoundingClientRect();
  const page = document.documentElement;
  const faults =
    left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
      ? ["A toast is off screen."]
      : [];
  if (inPlay && !isOwn && stack.dataset.docked) faults.push("A toast moves a board in play.");
  // Rather than move a board in play, a toast lies over buttons, and lets presses through to them.
  const mayCoverButtons =
    inPlay && "crowded" in stack.dataset && getComputedStyle(stack).pointerEvents === "none";
  // A page that scrolls goes on under docked toasts, as it does under the window's edge.
  const isBelowTheFold =
    stack.dataset.docked && !document.querySelector("[role=dialog]") && page.scrollHeight > innerHeight;
  for (let y = top + 1; y < bottom && !isBelowTheFold && !mayCoverButtons; y += 12) {
    for (let x = left + 1; x < right; x += 24) {
      const under = document.elementsFromPoint(x, y).find((element) => !stack.contains(element));
      const control = under?.closest("a, button, input, [role=slider], [role=dialog] h2");
      // A card is all one link, but only its button need be seen.
      const box = control && under.getBoundingClientRect();
      if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)
        faults.push(`A toast covers "${control.ariaLabel ?? control.textContent}".`);
    }
  }
  const cells = document.querySelector("[role=dialog]") ? [] : document.querySelectorAll("[data-keep-clear]");
  for (const box of [...cells].map((board) => board.getBoundingClientRect())) {
    const apart =
      box.right <= left + 1 || box.left >= right - 1 || box.bottom <= top + 1 || box.top >= bottom - 1;
    if (!apart && !isBelowTheFold) faults.push("A toast covers cells of the board.");
  }
  remove?.();
  return [...new Set(faults)];
}

export async function toastFaults(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !window.placeToasts)) await page.evaluate(PLACER);
  return page.evaluate(findCovered);
}
