import { scaled } from "#client/canvas/drawing.ts";
import { easeOut } from "#client/canvas/Effects.ts";
import type { Frame } from "#client/canvas/Frame.ts";
import { prefersReducedMotion } from "#client/device.ts";
import { settings } from "#client/settings.ts";
import type { Store } from "#client/store.ts";
import type { Move } from "#minefield/game.ts";
import type { Point } from "#minefield/grid.ts";
import { type MousePath, pathBetween } from "#minefield/mousePath.ts";
import { drawArrow } from "../coach/glyphs.ts";
import type { Overlay } from "../widget/BoardPainter.ts";
import { skinColor } from "../widget/skins.ts";
import type { Playhead } from "./Playback.ts";

/** A log holds clicks and not the way between them, so the pointer sets off this long before each. */
const TRAVEL_MS = 350;
/** In CSS pixels, so that it can be found on a board of any size. */
const SMALLEST_POINTER = 22;

const TRAIL_MS = 700;

/** An arrow that follows the real mouse, or else goes from move to move, and a ring on the last move. */
export function pointerOverlay(
  moves: readonly Move[],
  path: MousePath | undefined,
  head: Store<Playhead>,
): Overlay {
  return {
    paint(frame) {
      const { ms, played } = head.get();
      const last = moves[played - 1];
      const next = moves[played] ?? last;
      if (!next) return;
      const { context } = frame;
      const from = frame.squareOf((last ?? next).cell);
      const to = frame.squareOf(next.cell);
      if (last) {
        const reach = last.kind === "chord" ? 3 : 1;
        const { x, y, side } = scaled(from, reach);
        context.lineWidth = Math.max(2 * devicePixelRatio, from.side * 0.07);
        context.strokeStyle = skinColor(settings.get().boardSkin, "accent-bright");
        context.setLineDash(last.kind === "flag" || last.kind === "question" ? [side / 6] : []);
        context.beginPath();
        context.roundRect(x, y, side, side, from.side * 0.14);
        context.stroke();
        context.setLineDash([]);
      }

      const setsOff = Math.max(last?.at ?? 0, next.at - TRAVEL_MS);
      const gone =
        ms > setsOff && !prefersReducedMotion() ? easeOut((ms - setsOff) / (next.at - setsOff)) : 0;
      const along = (start: number, end: number): number => start + (end - start) * gone + from.side * 0.62;
      const tip = path ? paintTrail(frame, path, ms) : { x: along(from.x, to.x), y: along(from.y, to.y) };
      const side = Math.max(SMALLEST_POINTER * devicePixelRatio, from.side * 0.6);
      drawArrow(context, { ...tip, side });
    },
  };
}

/** The way that the mouse has just come, fading with age. Answers where it is now. */
function paintTrail(frame: Frame, path: MousePath, now: number): Point {
  const { context } = frame;
  const points = pathBetween(path, now - TRAIL_MS, now).map((point) => ({
    age: (now - point.ms) / TRAIL_MS,
    ...frame.pointAt(point),
  }));
  context.save();
  context.lineCap = "round";
  context.lineWidth = Math.max(2 * devicePixelRatio, frame.side * 0.09);
  context.strokeStyle = skinColor(settings.get().boardSkin, "accent-bright");
  const tip = points.reduce((before, point) => {
    context.globalAlpha = Math.max(0, 1 - point.age);
    context.beginPath();
    context.moveTo(before.x, before.y);
    context.lineTo(point.x, point.y);
    context.stroke();
    return point;
  });
  context.restore();
  return { x: tip.x, y: tip.y };
}
