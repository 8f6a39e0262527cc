import type { Glyph } from "#client/design/Icon.tsx";

export const INK = "#140f1e";

/** A filled shape or, with a `line` width, a stroke. It gets an ink outline unless it is `flat`. */
interface Shape {
  path: string;
  color: string;
  line?: number;
  flat?: boolean;
}

/** A small picture on a 100 by 100 square. The board and the panels show the very same ones. */
export type Drawing = readonly Shape[];

const OUTLINE = 12;
const AIR = "#f4f1ff";
/** Short, thick and far apart, so that they can be counted on a phone, and keep off the number. */
const WISPS = ["M7 90H23C37 90 36 76 28 77", "M7 61H13C26 61 25 47 18 48", "M7 29H18C32 29 31 14 23 15"];

/** By strength: one wisp of air far from the exit, and three near it. */
export const DRAUGHTS: readonly Drawing[] = [0, 1, 2, 3].map((strength) =>
  WISPS.slice(0, strength).map((path) => ({ path, color: AIR, line: 9, flat: true })),
);

const HEART = "M50 88Q10 60 11 38Q13 15 33 16Q45 17 50 29Q55 17 67 16Q87 15 89 38Q90 60 50 88z";

export const DRAWINGS = {
  glint: [
    { path: "M50 6Q57 43 94 50Q57 57 50 94Q43 57 6 50Q43 43 50 6z", color: "#ffd95e" },
    { path: "M50 30L56 44L70 50L56 56L50 70L44 56L30 50L44 44z", color: "#fffbe6", flat: true },
  ],
  reek: [
    {
      path: "M54 6Q50 22 66 30Q88 42 84 62Q82 74 70 78V92H30V78Q14 72 16 54Q18 40 30 32Q32 16 54 6z",
      color: "#a5e04a",
    },
    {
      path: "M36 48a10 10 0 1 0 .1 0zM64 48a10 10 0 1 0 .1 0zM41 80H46V94H41zM54 80H59V94H54z",
      color: INK,
      flat: true,
    },
  ],
  tick: [
    { path: "M50 18a37 37 0 1 0 .1 0zM40 8H60M50 8V18M79 22L85 16", color: "#ffb3e2", line: 7 },
    { path: "M50 20V27M50 83V90M15 55H22M78 55H85", color: "#ffb3e2", line: 5, flat: true },
  ],
  nugget: [
    { path: "M10 58L26 24L58 14L84 32L92 66L68 86H28z", color: "#e8a52c" },
    { path: "M26 24L58 14L84 32L62 50L34 52z", color: "#ffe489", flat: true },
    { path: "M62 50L84 32L92 66L68 86z", color: "#b8741c", flat: true },
  ],
  drop: [
    { path: "M50 7Q86 52 80 72Q73 93 50 93Q27 93 20 72Q14 52 50 7z", color: "#ffb13d" },
    { path: "M35 58Q31 72 42 79", color: "#fff3cf", line: 7, flat: true },
  ],
  flag: [
    { path: "M30 14V86", color: "#f1e3c3", line: 7 },
    { path: "M35 14L84 33L35 54z", color: "#f8453a" },
  ],
  warningFlag: [
    { path: "M30 14V86", color: "#f1e3c3", line: 7 },
    { path: "M35 14H82V56H35z", color: "#ffa62b" },
    { path: "M58 23V37M58 47V48", color: INK, line: 8, flat: true },
  ],
  ladder: [
    { path: "M32 28H68M32 50H68M32 72H68", color: "#d9a45c", line: 8 },
    { path: "M29 10V90M71 10V90", color: "#f0c37e", line: 9 },
  ],
  gate: [
    { path: "M14 92V46A36 36 0 0 1 86 46V92z", color: "#b07a48" },
    { path: "M30 92V48A20 20 0 0 1 70 48V92z", color: "#1f4a52", flat: true },
    { path: "M6 58H94V72H6z", color: "#f1e3c3" },
    { path: "M18 58H34V72H18zM50 58H66V72H50zM82 58H94V72H82z", color: "#e2453c", flat: true },
  ],
  rubble: [
    { path: "M10 84L18 48L42 28L66 38L72 84z", color: "#9a93ab" },
    { path: "M52 86L60 62L82 58L92 86z", color: "#c3bdd1" },
  ],
  zirconium: [
    { path: "M50 8L82 30V70L50 92L18 70V30z", color: "#d9c8f5" },
    { path: "M82 30V70L50 92V70L66 60V40z", color: "#9f88cf", flat: true },
    { path: "M50 28L66 40V60L50 70L34 60V40z", color: "#fffaff", flat: true },
  ],
  pickaxe: [
    { path: "M16 86L66 32", color: "#d9a45c", line: 10 },
    { path: "M22 16Q58 4 76 22Q94 42 86 78Q78 48 64 36Q50 22 22 16z", color: "#cfd6e6" },
  ],
  chalk: [
    { path: "M12 88Q30 76 44 86T88 82", color: "#f4f1ff", line: 5, flat: true },
    { path: "M18 58L68 10L86 28L38 70L20 72z", color: "#f4f1ff" },
    { path: "M79 21L86 28L38 70L26 71z", color: "#b4aecb", flat: true },
  ],
  skull: [
    { path: "M50 10Q88 10 88 46Q88 64 72 70V90H28V70Q12 64 12 46Q12 10 50 10z", color: "#f6efdc" },
    {
      path: "M34 36a11 11 0 1 0 .1 0zM66 36a11 11 0 1 0 .1 0zM50 58L56 69H44zM40 77H45V92H40zM55 77H60V92H55z",
      color: INK,
      flat: true,
    },
  ],
  mine: [
    { path: "M62 32Q70 12 84 18", color: "#d9c9a3", line: 6 },
    { path: "M46 24a34 34 0 1 0 .1 0z", color: "#8c80b8" },
    { path: "M78 46A34 34 0 0 1 24 84Q70 86 78 46z", color: "#574b86", flat: true },
    { path: "M26 52Q29 40 41 37", color: "#e9e3ff", line: 6, flat: true },
    { path: "M86 8a8 8 0 1 0 .1 0z", color: "#ff9d47", flat: true },
  ],
  heart: [
    { path: HEART, color: "#f2383f" },
    { path: "M86 42Q82 62 50 86Q72 60 74 22Q88 26 86 42z", color: "#b81f3e", flat: true },
    { path: "M23 40Q23 28 34 28", color: "#ffc2bd", line: 5, flat: true },
  ],
  emptyHeart: [
    { path: HEART, color: "#2a1c30" },
    { path: HEART, color: "#9a7f92", line: 3, flat: true },
  ],
  trapCorner: [{ path: "M2 2H64L2 64z", color: "#d2691e", flat: true }],
  safe: [{ path: "M20 54L42 74L80 28", color: "#7fdb94", line: 16 }],
  arrow: [{ path: "M50 10L84 48H61V88H39V48H16z", color: "#f1e3c3" }],
} satisfies Record<string, Drawing>;

/** Draws on a context whose units are those of the drawing. */
export function draw(context: CanvasRenderingContext2D, drawing: Drawing): void {
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { path, color, line = 0, flat } of drawing) {
    const shape = new Path2D(path);
    context.strokeStyle = INK;
    context.lineWidth = line + (line ? OUTLINE / 2 : OUTLINE);
    if (!flat) context.stroke(shape);
    context.strokeStyle = context.fillStyle = color;
    context.lineWidth = line;
    if (line) context.stroke(shape);
    else context.fill(shape);
  }
}

export function glyphOf(drawing: Drawing): Glyph {
  const shapes = drawing.map(({ path, color, line, flat }) =>
    line
      ? `<path d="${path}" fill="none" stroke="${color}" stroke-width="${line + 2}"/>`
      : `<path d="${path}" fill="${color}" stroke="${flat ? "none" : INK}" stroke-width="${OUTLINE}"/>`,
  );
  return {
    viewBox: "0 0 100 100",
    body: `<g stroke-linecap="round" stroke-linejoin="round" paint-order="stroke">${shapes.join("")}</g>`,
  };
}
