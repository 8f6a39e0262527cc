const CONTROLS =
  "a, button, input, textarea, [role=slider], [role=menuitem], h1, [role=dialog] h2, [data-keep-clear]";
const MARGIN = 8;
/** Under a game's top bar. */
const USUAL_TOP = 64;
/** How much worse it is to cover a board in play than a button. */
const CELL_WORTH = 1000;

type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

interface Spot {
  left: number;
  top: number;
}

function areaInCommon(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** A control's label may hang outside it, as a room's name does on the dungeon map. */
function boxesOf(control: Element): Box[] {
  return [control, ...control.children].map((part) => part.getBoundingClientRect());
}

/** What is worth keeping in sight besides: words, headings above all, and the middle of a canvas, where its map is. */
function sightsIn(layer: Element, toasts: Element): Box[] {
  const sights: Box[] = [];
  const range = new Range();
  for (const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    range.selectNode(walker.currentNode);
    if (!toasts.contains(walker.currentNode)) sights.push(range.getBoundingClientRect());
  }
  for (const heading of layer.querySelectorAll("h2")) sights.push(heading.getBoundingClientRect());
  for (const canvas of layer.querySelectorAll("canvas")) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const side = Math.min(width, height);
    sights.push(new DOMRect(x + (width - side) / 2, y + (height - side) / 2, side, side));
  }
  return sights;
}

/**
 * A spot where toasts of this size cover no control, title or cell of a board, and as little else as can be. They keep the spot
 * that they have while it stays clear. A crowded screen may have none, unless it has a board in play.
 */
function findSpot(toasts: HTMLElement, current?: Spot): Spot | undefined {
  const { width, height } = toasts.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  // Behind a dialog, nothing can be used.
  const layer = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document.body;
  const controls = [...layer.querySelectorAll(CONTROLS), ...document.querySelectorAll("[role=menu]")].flatMap(
    boxesOf,
  );
  const [lastLeft, lastTop] = [clientWidth - width - MARGIN, clientHeight - height - MARGIN];
  const covered = (boxes: Box[], { left, top }: Spot): number => {
    const place = { left, top, right: left + width, bottom: top + height };
    return boxes.reduce((area, box) => area + areaInCommon(box, place), 0);
  };
  const isOnScreen = ({ left, top }: Spot): boolean => left <= lastLeft + 1 && top >= 0 && top <= lastTop;
  const isClear = (spot: Spot): boolean => isOnScreen(spot) && covered(controls, spot) === 0;
  if (current && isClear(current)) return current;

  const sights = sightsIn(layer, toasts);
  const besideControls = controls.flatMap(({ top, bottom }) => [
    bottom + MARGIN / 2,
    top - height - MARGIN / 2,
  ]);
  const tops = [...new Set([USUAL_TOP, lastTop, MARGIN, ...besideControls])];
  const spots = [(clientWidth - width) / 2, lastLeft, MARGIN].flatMap((left) =>
    tops.map((top) => ({ left, top })),
  );
  const leastCovering = (among: Spot[], hidden: (spot: Spot) => number): Spot | undefined =>
    among.map((spot) => ({ spot, area: hidden(spot) })).sort((a, b) => a.area - b.area)[0]?.spot;
  const clear = leastCovering(spots.filter(isClear), (spot) => covered(sights, spot));

  // Docking would move the cells under a hand, onto a mine. A button under a toast can still be pressed.
  const inPlay = [...layer.querySelectorAll("[data-in-play=true]")].flatMap(boxesOf);
  toasts.toggleAttribute("data-crowded", !clear && inPlay.length > 0);
  if (clear || inPlay.length === 0) return clear;
  return leastCovering(
    [...spots, ...spots.map(({ left }) => ({ left, top: 0 }))].filter(isOnScreen),
    (spot) => CELL_WORTH * covered(inPlay, spot) + covered(controls, spot),
  );
}

/**
 * Keeps the toasts clear of controls as the screen changes, until the answer is called. With no clear spot they dock
 * at the bottom, and the screen gives up `--toast-dock` of its height to them.
 */
export function keepToastsClear(toasts: HTMLElement): () => void {
  const page = document.documentElement;
  let spot: Spot | undefined;
  const place = (): void => {
    // Once docked they stay so, or the screen would jump to and fro.
    if (!toasts.dataset.docked) spot = findSpot(toasts, spot);
    toasts.style.translate = spot ? `${Math.round(spot.left)}px ${spot.top}px` : "";
    if (spot) return;
    toasts.dataset.docked = "true";
    page.style.setProperty("--toast-dock", `${toasts.offsetHeight}px`);
  };
  const undock = (): void => {
    spot = undefined;
    delete toasts.dataset.docked;
    delete toasts.dataset.crowded;
    page.style.removeProperty("--toast-dock");
  };
  const placeAfresh = (): void => {
    undock();
    place();
  };
  // Measuring forces a layout, so a run of changes shares one.
  let frame = 0;
  const placeSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(place);
  };

  place();
  const changes = new MutationObserver((records) => {
    // A board follows a resize a frame late, and tells of it only by the style of the box over its cells.
    if (records.some(({ target }) => target instanceof Element && target.matches("[data-keep-clear]")))
      place();
    else if (records.some(({ type }) => type === "childList")) placeSoon();
  });
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["style"] });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener("resize", placeAfresh, options);
  for (const type of ["scroll", "animationend"]) window.addEventListener(type, placeSoon, options);
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    listening.abort();
    undock();
  };
}
