import { sum } from "#kernel/numbers.ts";
import type { Rect } from "#minefield/grid.ts";
import { alpha, BLACK, WHITE } from "../color.ts";
import { TRAP } from "../gear.ts";
import { pageSurface } from "../surface.ts";

/** How much larger than its subject a picture is, to leave room for the glow. */
export const PADDED = 1.5;

/** Outlines in a square from -50 to 50. Those with a direction point up. */
const SOLIDS = {
  flame: "M0 48C-34 48-38 18-22-8C-20 4-14 6-11 5C-14-18-6-36 8-50C6-24 34-10 32 20C31 38 18 48 0 48z",
  shard: "M0-50L16 8L0 50L-16 8z",
  spike: "M0-50L13-12L18 50H-18L-10-20z",
  drop: "M0 50C10 20 26 0 26-22A26 26 0 0 0-26-22C-26 0-10 20 0 50z",
  leaf: "M0-50C34-24 30 22 2 36V50H-2V36C-30 22-34-24 0-50z",
  zigzag: "M14-50L-24 8H-3L-14 50L24-10H3z",
  streak: "M0-50L6-24L0 50L-6-24z",
  star: "M0-50Q5-5 50 0Q5 5 0 50Q-5 5-50 0Q-5-5 0-50z",
  wisp: "M22-46A50 50 0 1 0 44 26A38 38 0 0 1 22-46z",
  rune: "M0-50L36 0L0 50L-36 0zM0-24L-17 0L0 24L17 0z",
  rock: "M-30-24L8-38L38-6L22 32L-24 30L-38 4z",
  cross: "M-12-40h24v28h28v24h-28v28h-24v-28h-28v-24h28z",
  chevron: "M0-34L42 8V32L0-8L-42 32V8z",
  swipe: "M-50 14C-34-42 34-42 50 14C26-18-26-18-50 14z",
  blade: "M0-50L7-38V20H18V26H3V48H-3V26H-18V20H-7V-38z",
  shield: "M0-48Q20-36 40-36C42 10 26 36 0 50C-26 36-42 10-40-36Q-20-36 0-48z",
};

/** Solids with an outline in ink, as the figures have. */
const INKED = {
  trap: TRAP,
  impact:
    "M2-50L9-20L27-38L20-11L49-16L24 3L44 24L16 17L19 46L1 22L-15 49L-14 17L-43 30L-22 5L-50-8L-20-11L-33-39L-8-21z",
};
/** The tint shader draws blue as ink. */
const INK = "#0000ff";

const CIRCLE = "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0";
/** Line drawings, and the width of the line. */
const LINES = {
  ring: [CIRCLE, 2.5],
  bubble: [`${CIRCLE}M-28-8Q-25-25-8-28`, 9],
  flake: ["M0-46V46M-40-23L40 23M40-23L-40 23M0-26L23-13V13L0 26L-23 13V-13z", 7],
  sigil: [
    `${CIRCLE}M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0M0-40L40 0L0 40L-40 0zM-20-20h40v40h-40zM-34-34l6 6M34-34l-6 6M34 34l-6-6M-34 34l6-6`,
    1.8,
  ],
  facet: ["M0-48L42-24V24L0 48L-42 24V-24zM-22 8L8-22M-12 20L22-14", 4],
} as const;

/** Soft discs: their opacity from the middle outwards. */
const HAZES = {
  glow: [1, 0.7, 0.32, 0.09, 0],
  dome: [0.04, 0.04, 0.05, 0.07, 0.12, 0.25, 0.6, 0.08, 0, 0],
};

export type Shape =
  keyof typeof SOLIDS | keyof typeof INKED | keyof typeof LINES | keyof typeof HAZES | "beam";

const SHAPES = [...[SOLIDS, INKED, LINES, HAZES].flatMap(Object.keys), "beam"] as Shape[];
const SHEET_WIDTH = 1024;

/** A shape's square in a picture, in shares of that picture's width and height. */
export type Cell = Rect;

/** Every shape at each size, in one picture, with where each is by its size. */
export function paintSheet(sizes: readonly number[]): {
  sheet: HTMLCanvasElement;
  cells: Map<Shape, Cell>[];
} {
  const bandOf = (side: number): number => Math.ceil((SHAPES.length * side) / SHEET_WIDTH) * side;
  const height = sum(sizes.map(bandOf));
  const context = pageSurface(SHEET_WIDTH, height);
  const cells = sizes.map((side, band) => {
    const top = sum(sizes.slice(0, band).map(bandOf));
    return new Map(
      SHAPES.map((shape, index) => {
        const x = (index * side) % SHEET_WIDTH;
        const y = top + Math.floor((index * side) / SHEET_WIDTH) * side;
        context.drawImage(paintShape(shape, side), x, y);
        // Half a pixel in, so that smoothing takes nothing from a neighbour.
        const size = { width: (side - 1) / SHEET_WIDTH, height: (side - 1) / height };
        return [shape, { x: (x + 0.5) / SHEET_WIDTH, y: (y + 0.5) / height, ...size }];
      }),
    );
  });
  return { sheet: context.canvas, cells };
}

function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return name in table;
}

/** A square picture whose subject, 100 units across, is centred on the origin. */
function picture(pixels: number, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const context = pageSurface(pixels, pixels);
  const scale = pixels / 100 / PADDED;
  context.setTransform(scale, 0, 0, scale, pixels / 2, pixels / 2);
  context.lineJoin = "round";
  context.lineCap = "round";
  draw(context);
  return context.canvas;
}

function cover(context: CanvasRenderingContext2D, gradient: CanvasGradient, colors: string[]): void {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  context.fillStyle = gradient;
  context.fillRect(-75, -75, 150, 150);
}

/** A shape in black, which takes the colour that it is drawn in, with a core that stays white. */
export function paintShape(shape: Shape, pixels: number): HTMLCanvasElement {
  return picture(pixels, (context) => {
    if (shape === "beam") {
      const [clear, faint] = [alpha(BLACK, 0), alpha(BLACK, 0.3)];
      cover(context, context.createLinearGradient(-75, 0, 75, 0), [
        clear,
        faint,
        BLACK,
        WHITE,
        BLACK,
        faint,
        clear,
      ]);
    } else if (isIn(HAZES, shape)) {
      const stops = HAZES[shape].map((opacity) => alpha(BLACK, opacity));
      cover(context, context.createRadialGradient(0, 0, 0, 0, 0, 75), stops);
    } else {
      context.shadowColor = BLACK;
      context.shadowBlur = pixels * 0.08;
      if (isIn(LINES, shape)) {
        const [outline, width] = LINES[shape];
        context.lineWidth = width;
        context.stroke(new Path2D(outline));
        context.lineWidth = width * 0.4;
        context.strokeStyle = alpha(WHITE, 0.7);
        context.stroke(new Path2D(outline));
        return;
      }
      const outline = new Path2D(isIn(INKED, shape) ? INKED[shape] : SOLIDS[shape]);
      context.fill(outline);
      context.shadowColor = "transparent";
      if (isIn(INKED, shape)) {
        context.lineWidth = shape === "trap" ? 7 : 4;
        context.strokeStyle = INK;
        context.stroke(outline);
        context.fill(outline);
        if (shape === "trap") return;
      }
      context.globalCompositeOperation = "source-atop";
      context.translate(0, shape === "swipe" ? -9 : shape === "impact" ? 0 : 8);
      context.scale(0.55, 0.6);
      context.fillStyle = alpha(WHITE, shape === "rock" ? 0.12 : 0.7);
      context.fill(outline);
    }
  });
}
