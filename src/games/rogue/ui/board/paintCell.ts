import { mix } from "#client/canvas/drawing.ts";
import type { Easel } from "#client/canvas/Sprites.ts";
import type { IconData } from "#client/design/Icon.tsx";
import { token } from "#client/design/token.ts";
import { DRAUGHTS, DRAWINGS, type Drawing, draw, INK } from "../art/drawings.ts";
import { STONES } from "../art/stones.ts";
import type { Theme } from "../art/themes.ts";

/** Where a small picture goes: its centre and its size, on a 100 by 100 cell. */
export type Spot = readonly [x: number, y: number, size: number];

export const SPOTS = {
  whole: [50, 50, 100],
  middle: [52, 46, 70],
  icon: [50, 50, 72],
  topLeft: [21, 21, 40],
  bottomLeft: [24, 73, 58],
  topRight: [81, 19, 38],
  bottomRight: [82, 80, 34],
  badge: [74, 68, 72],
  left: [38, 46, 70],
  /** Clear of the wisps of a draught. */
  downwind: [59, 50, 94],
  /** Clear of a glint and a reek. */
  upwind: [41, 50, 100],
  /** Clear of both. */
  between: [54, 52, 84],
  /** Inside a tick's ring. */
  ringed: [50, 50, 86],
} satisfies Record<string, Spot>;

export type Picture = ({ drawing: Drawing } | { icon: IconData }) & {
  at: Spot;
  turns?: number;
  faint?: boolean;
};

export interface Lettering {
  value: string;
  color: string;
  at?: Spot;
}

/** Everything that one cell shows, from the bottom up. Colours are names of design tokens. */
export interface CellLook {
  ground: "stone" | "floor" | "bedrock";
  tint?: string;
  draught?: number;
  ring?: string;
  pictures?: readonly Picture[];
  texts?: readonly Lettering[];
  /** Shown without having been opened. */
  dim?: boolean;
}

const SHADOW = "#1a0c2e";
const HAZE = "#b4bccb";

export function paintCell(easel: Easel, theme: Theme, look: CellLook): void {
  const { context, square } = easel;
  const { ground, ring, texts = [], pictures = [], draught = 0 } = look;
  context.save();
  context.scale(square.side / 100, square.side / 100);
  fill(context, mix(theme.floor, INK, 0.75));
  if (ground === "stone") paintStone(context, theme);
  else if (ground === "bedrock") paintBedrock(context, theme);
  else paintFloor(context, theme, look);
  context.globalAlpha = 0.7 + 0.1 * draught;
  draw(context, DRAUGHTS[draught] ?? []);
  context.globalAlpha = 1;
  if (ring) {
    context.lineWidth = 7;
    context.strokeStyle = token(ring);
    context.beginPath();
    context.roundRect(6, 6, 88, 88, 12);
    context.stroke();
  }
  context.restore();

  for (const picture of pictures) {
    context.globalAlpha = picture.faint ? 0.4 : 1;
    if ("icon" in picture) paintIcon(easel, picture.icon, picture.at);
    else within(easel, picture.at, () => draw(context, picture.drawing), picture.turns);
  }
  context.globalAlpha = 1;
  for (const { value, color, at = SPOTS.whole } of texts)
    within(easel, at, () => paintText(context, value, token(color)));
  if (look.dim) {
    context.globalAlpha = 0.55;
    within(easel, SPOTS.whole, () => fill(context, mix(theme.rock, SHADOW, 0.6)));
    context.globalAlpha = 1;
  }
}

function fill(context: CanvasRenderingContext2D, color: string, inset = 0): void {
  context.fillStyle = color;
  context.fillRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset);
}

function paintStone(context: CanvasRenderingContext2D, { rock, light, cut }: Theme): void {
  for (const [path, lit] of STONES[cut]) {
    context.fillStyle = lit < 0 ? mix(rock, SHADOW, -lit) : mix(rock, light, lit);
    context.fill(new Path2D(path));
  }
}

function paintBedrock(context: CanvasRenderingContext2D, { rock }: Theme): void {
  fill(context, mix(rock, "#07050c", 0.92));
  context.lineWidth = 5;
  context.strokeStyle = mix(rock, "#07050c", 0.8);
  context.stroke(new Path2D("M-10 60L60-10M-10 110L110-10M40 110L110 40M-10 10L10-10M90 110L110 90"));
}

function paintFloor(context: CanvasRenderingContext2D, theme: Theme, { tint, draught = 0 }: CellLook): void {
  const floor = tint ? token(tint) : mix(theme.floor, theme.light, 0.05);
  fill(context, mix(floor, HAZE, 0.11 * draught), 1.5);
}

function within({ context, square }: Easel, [x, y, size]: Spot, paint: () => void, turns = 0): void {
  const unit = square.side / 100;
  context.save();
  context.translate(x * unit, y * unit);
  context.rotate(turns * 2 * Math.PI);
  context.scale((size * unit) / 100, (size * unit) / 100);
  context.translate(-50, -50);
  paint();
  context.restore();
}

function paintIcon({ context, square, drawIcon }: Easel, icon: IconData, [x, y, size]: Spot): void {
  context.save();
  // By whole pixels, or it would blur.
  context.translate(Math.round(((x - 50) * square.side) / 100), Math.round(((y - 50) * square.side) / 100));
  drawIcon(icon, size / 100);
  context.restore();
}

function paintText(context: CanvasRenderingContext2D, text: string, color: string): void {
  context.font = `800 64px ${token("font-text")}`;
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = 14;
  context.strokeStyle = INK;
  context.strokeText(text, 50, 73);
  context.fillStyle = color;
  context.fillText(text, 50, 73);
}

export const TELL_PICTURES = {
  tick: { drawing: DRAWINGS.tick, at: [50, 47, 100] },
  glint: { drawing: DRAWINGS.glint, at: SPOTS.topRight },
  reek: { drawing: DRAWINGS.reek, at: SPOTS.bottomRight },
} satisfies Record<string, Picture>;
