import { clamp, sum } from "#kernel/numbers.ts";
import type { Point, Rect, Size } from "#minefield/grid.ts";

/** The shares of the view that tags may take up between them, and that they may hide of the picture. */
const MOST_TAKEN = 0.05;
const MOST_HIDDEN = 0.025;
/** How far a tag may stand from its tile, in its own heights. */
const GAPS = [0.3, 1, 1.8, 2.8];
/** A tag goes this many of its heights further to hide no glass. */
const DETOUR = 3.5;
// biome-ignore format: level ones first, as they read best
const WAYS = [[1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1], [0, -1], [0, 1]] as const;

export interface TagRequest extends Size {
  /** What it points to. */
  target: Rect;
}

interface Scene {
  view: Size;
  isGlass(point: Point): boolean;
}

function overlap(a: Rect, b: Rect, gap: number): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

/** Where the line from a target meets its tag: under the nearer of the tag's round ends, or between them. */
export function anchorOf(target: Rect, tag: Rect): Point {
  const end = tag.height / 2;
  return { x: clamp(target.x + target.width / 2, tag.x + end, tag.x + tag.width - end), y: tag.y + end };
}

function pointsBetween(target: Rect, tag: Rect): Rect[] {
  const [x, y] = [target.x + target.width / 2, target.y + target.height / 2];
  const to = anchorOf(target, tag);
  return [0.2, 0.4, 0.6, 0.8].map((share) => ({
    x: x + share * (to.x - x),
    y: y + share * (to.y - y),
    width: 0,
    height: 0,
  }));
}

function shareOnGlass({ x, y, width, height }: Rect, { isGlass }: Scene): number {
  const across = [0.02, 0.26, 0.5, 0.74, 0.98];
  const on = (down: number): number =>
    across.filter((share) => isGlass({ x: x + share * width, y: y + down * height })).length;
  return sum([0.1, 0.9].map(on)) / (2 * across.length);
}

/**
 * Finds each tag a place near its target, off the picture if it can, or null if there is no room for it. No tag
 * touches another, another's line or any target. Earlier ones have first pick.
 */
export function placeTags(requests: readonly TagRequest[], scene: Scene): (Rect | null)[] {
  const { view } = scene;
  const targets = requests.map(({ target }) => target);
  /** Tags, and points on the lines that lead to them. */
  const drawn: Rect[] = [];
  let mayTake = MOST_TAKEN * view.width * view.height;
  let mayHide = MOST_HIDDEN * view.width * view.height;

  return requests.map(({ target, width, height }) => {
    if (width * height > mayTake) return null;
    let best: { area: Rect; cost: number; hidden: number } | undefined;
    for (const gap of GAPS) {
      for (const [across, down] of WAYS) {
        if (best && best.cost <= gap) break;
        const step = gap * height * (across && down ? 0.7 : 1);
        const x = target.x + (target.width - width) / 2 + across * ((target.width + width) / 2 + step);
        const y = target.y + (target.height - height) / 2 + down * ((target.height + height) / 2 + step);
        const area = { x, y, width, height };
        if (x < 0 || y < 0 || x + width > view.width || y + height > view.height) continue;
        if (targets.some((other) => overlap(area, other, height / 8))) continue;
        const line = pointsBetween(target, area);
        if (drawn.some((other) => [area, ...line].some((part) => overlap(part, other, height / 8)))) continue;
        const share = shareOnGlass(area, scene);
        const [cost, hidden] = [gap + DETOUR * Math.sqrt(share), share * width * height];
        if (hidden <= mayHide && (!best || cost < best.cost)) best = { area, cost, hidden };
      }
    }
    if (!best) return null;
    drawn.push(best.area, ...pointsBetween(target, best.area));
    mayTake -= width * height;
    mayHide -= best.hidden;
    return best.area;
  });
}
