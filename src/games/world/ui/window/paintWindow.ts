import { mix } from "#client/canvas/drawing.ts";
import { token } from "#client/design/token.ts";
import type { Point } from "#minefield/grid.ts";
import { SPARK } from "../picture/tierMarks.ts";
import { type Arch, dropAt } from "./arch.ts";

/** The share of the frame that is a border of coloured glass. The rest is stone. */
const BORDER = 0.28;

/** A number from 0 to 1 that looks random, and is the same at every painting. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
}

/** Paints a stone arch with night glass in it. Outside the arch the canvas is left as it is. */
export function paintWindow(context: CanvasRenderingContext2D, arch: Arch): void {
  const { frame } = arch;
  context.save();
  context.translate(arch.left, 0);
  context.lineJoin = "round";
  context.strokeStyle = token("lead");

  context.save();
  const half = halfOutline(arch, frame * 0.9);
  context.clip(pathThrough([...half, ...mirrored(arch, half).reverse()]));
  paintNight(context, arch);
  context.restore();

  const border = [token("accent"), token("mana"), token("cell-shop"), token("mana")];
  context.lineWidth = Math.max(1, frame / 14);
  paintBand(context, arch, { from: frame * (1 - BORDER), to: frame, length: frame * 1.1 + 8 }, (piece) =>
    mix(border[piece % border.length] ?? "", token("night-glass"), 0.35 + 0.25 * scatter(piece)),
  );
  const stone = (piece: number): string => mix(token("stone"), token("night"), 0.1 + 0.25 * scatter(piece));
  const length = frame * 2.2 + 22;
  const stones = { from: 1, to: frame * (1 - BORDER), length };
  paintBand(context, arch, stones, stone);
  // The stone has a worn outer edge, and an inner face that catches the light of the glass.
  context.strokeStyle = "transparent";
  paintBand(context, arch, { from: frame * 0.1, to: frame * 0.18, length }, () => `${token("shine")}24`);
  paintBand(
    context,
    arch,
    { from: frame * 0.5, to: frame * 0.68, length },
    () => `${token("accent-bright")}22`,
  );
  context.strokeStyle = token("lead");
  // The joints again, over those lights.
  paintBand(context, arch, stones, () => "transparent");
  if (frame >= 14) paintKeystone(context, arch);
  context.restore();
}

/** The right half of the arch, from its point down to the sill, this far in from the edge of the box. */
function halfOutline({ width, height, frame, rise }: Arch, depth: number): Point[] {
  const steps = 160;
  const out = frame - depth;
  const curve = Array.from({ length: steps + 1 }, (_, step) => {
    const share = Math.sin((step / steps) * (Math.PI / 2));
    return { x: width / 2 + share * (width / 2 - frame), y: frame + Math.max(1, rise) * dropAt(share) };
  });
  const shoulder = frame + rise + 1;
  const jamb = Array.from({ length: steps }, (_, step) => ({
    x: width - frame,
    y: shoulder + ((step + 1) / steps) * (height - shoulder),
  }));
  return [...curve, ...jamb].map((point, index, all) => {
    if (index === 0) return { x: point.x, y: point.y - out };
    const [before = point, after = point] = [all[index - 1], all[index + 1]];
    const angle = Math.atan2(after.y - before.y, after.x - before.x);
    return { x: point.x + out * Math.sin(angle), y: point.y - out * Math.cos(angle) };
  });
}

function mirrored({ width }: Arch, points: readonly Point[]): Point[] {
  return points.map(({ x, y }) => ({ x: width - x, y }));
}

function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** A course of pieces around the arch, between two depths. */
function paintBand(
  context: CanvasRenderingContext2D,
  arch: Arch,
  { from, to, length }: { from: number; to: number; length: number },
  colorOf: (piece: number) => string,
): void {
  const [outer, inner, guide] = [halfOutline(arch, from), halfOutline(arch, to), halfOutline(arch, 0)];
  let [start, run, piece] = [0, 0, 0];
  for (const [index, point] of guide.entries()) {
    const before = guide[index - 1] ?? point;
    run += Math.hypot(point.x - before.x, point.y - before.y);
    if (run < length && index < guide.length - 1) continue;
    const corners = [...outer.slice(start, index + 1), ...inner.slice(start, index + 1).reverse()];
    context.fillStyle = colorOf(piece++);
    for (const path of [corners, mirrored(arch, corners)].map(pathThrough)) {
      context.fill(path);
      context.stroke(path);
    }
    [start, run] = [index, 0];
  }
}

/** Rings of dark panes around the middle of the window, with a star in some. */
function paintNight(context: CanvasRenderingContext2D, { width, height }: Arch): void {
  const [x, y] = [width / 2, height * 0.46];
  const reach = Math.hypot(width, height) * 0.56;
  const depth = Math.max(34, reach / 8);
  context.lineWidth = Math.max(1, depth / 40);
  context.strokeStyle = `${token("lead")}c0`;
  for (let ring = 0, pane = 0; ring * depth < reach; ring++) {
    const panes = Math.min(36, 6 + 6 * ring);
    for (let place = 0; place < panes; place++, pane++) {
      const [from = 0, to = 0] = [place, place + 1].map((at) => ((at + ring / 2) / panes) * 2 * Math.PI);
      const hue = mix(token("night-glass"), token("dusk-glass"), scatter(pane) ** 2);
      context.fillStyle = mix(
        hue,
        token("well"),
        0.62 * ((ring * depth) / reach) + 0.2 * scatter(pane + 0.5),
      );
      context.beginPath();
      context.arc(x, y, (ring + 1) * depth, from, to);
      context.arc(x, y, ring * depth, to, from, true);
      context.closePath();
      context.fill();
      context.stroke();
      if (ring < 3 || scatter(pane + 0.25) > 0.16) continue;
      const [angle, radius] = [(from + to) / 2, (ring + 0.5) * depth];
      context.fillStyle = `${token("accent-bright")}59`;
      const size = depth * (0.1 + 0.14 * scatter(pane + 0.75));
      paintSpark(context, { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }, size);
    }
  }
}

function paintKeystone(context: CanvasRenderingContext2D, { width, frame }: Arch): void {
  const corner = (across: number, down: number): Point => ({
    x: width / 2 + across * frame,
    y: 1 + down * frame,
  });
  const path = pathThrough([corner(-0.75, 0), corner(0.75, 0), corner(0.5, 1.08), corner(-0.5, 1.08)]);
  context.fillStyle = token("stone");
  context.lineWidth = frame / 12;
  context.fill(path);
  context.stroke(path);
  context.fillStyle = token("accent-bright");
  paintSpark(context, corner(0, 0.52), frame * 0.8);
}

function paintSpark(context: CanvasRenderingContext2D, { x, y }: Point, size: number): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 68, size / 68);
  context.fill(new Path2D(SPARK));
  context.restore();
}
