import { fillCell } from "#client/canvas/drawing.ts";
import type { Easel } from "#client/canvas/Sprites.ts";
import { token } from "#client/design/token.ts";
import { percentChance } from "#kernel/numbers.ts";
import { gridOf, neighboursOf } from "#minefield/grid.ts";
import type { Sight } from "#minefield/solver/seen.ts";
import type { Overlay } from "../widget/BoardPainter.ts";
import type { Face } from "../widget/face.ts";
import { drawBadge, drawMine, drawText, drawTick, inUnitSquare, variantOf } from "./glyphs.ts";

/** In CSS pixels. Below the first, two digits cannot be read. Below the second, nor can a shape. */
const SMALLEST_FOR_DIGITS = 17;
const SMALLEST_FOR_SHAPES = 7;

export function oddsWords(percent: number): string {
  if (percent === 0) return "certainly safe";
  return percent === 100 ? "certainly a mine" : `${percent}% a mine`;
}

/** A gauge that fills with the risk, under as much detail as the cell has room for. */
function drawOdds(
  { context, square, drawIcon }: Easel,
  percent: number,
  { icon }: Face,
  ticks: boolean,
): void {
  const side = square.side / devicePixelRatio;
  if (side < SMALLEST_FOR_SHAPES) {
    // Only brightness is left: safe cells shine, and the rest darken with the risk.
    fillCell(
      context,
      square,
      token(percent === 0 ? "good" : "danger-deep"),
      percent === 0 ? 1 : percent / 100,
    );
  } else if (percent === 0 || percent === 100) {
    const draw = percent === 0 ? drawTick : drawMine;
    // It is the safe cells that should catch the eye.
    fillCell(context, square, token(percent === 0 ? "health" : "cell-open"), percent === 0 ? 1 : 0.5);
    if (icon) drawIcon(icon, 0.62);
    if (percent === 0 && !ticks) drawText(context, square, { text: "0", color: "shine", size: 0.45 });
    else if (!icon) draw(context, square, percent === 0 ? "shine" : "danger");
    else if (percent === 0) draw(context, drawBadge(context, square, "good"), "well");
  } else {
    const digits = side >= SMALLEST_FOR_DIGITS;
    inUnitSquare(context, square, digits ? "health-foe" : "danger", () =>
      context.fillRect(0.06, 0.92 - 0.0086 * percent, 0.86, 0.0086 * percent),
    );
    if (icon) drawIcon(icon, 0.62);
    if (!digits) return;
    const lower = { ...square, y: icon ? square.side * 0.22 : 0 };
    context.shadowColor = token("well");
    context.shadowBlur = square.side * 0.1;
    drawText(context, lower, { text: String(percent), color: "shine", size: side < 28 ? 0.52 : 0.42 });
    context.shadowBlur = 0;
  }
}

/** The covered cells that a number touches. All the others have the same odds. */
export function cellsBesideNumbers({ spec, seen }: Sight): number[] {
  const grid = gridOf(spec);
  const isNumber = (cell: number): boolean => typeof seen[cell] === "number";
  return [...seen.keys()].filter((cell) => !isNumber(cell) && neighboursOf(grid, cell).some(isNumber));
}

/** The odds of the covered cells that no number touches. Undefined if there are none, or they are certain. */
export function percentElsewhere(probabilities: Float64Array, sight: Sight): number | undefined {
  const frontier = new Set(cellsBesideNumbers(sight));
  const cell = sight.seen.findIndex((shown, at) => shown === "unknown" && !frontier.has(at));
  const percent = percentChance(probabilities[cell] ?? 0);
  return percent > 0 && percent < 100 ? percent : undefined;
}

/** Without `ticks`, a safe cell shows a 0. The odds elsewhere are not drawn, as they would drown out the rest. */
export function oddsOverlay(probabilities: Float64Array, sight: Sight, ticks: boolean): Overlay {
  const percents = Uint8Array.from(probabilities, percentChance);
  const frontier = new Set(cellsBesideNumbers(sight));
  return {
    isLowest: true,
    restyle(cell, face) {
      if (face.relief === "open") return face;
      const percent = percents[cell] as number;
      const isBare = !frontier.has(cell) && percent > 0 && percent < 100;
      return variantOf(face, `${percent} ${isBare} ${ticks}`, () => ({
        label: `${face.label}, ${oddsWords(percent)}`,
        ...(!isBare && {
          text: undefined,
          icon: undefined,
          finish: (easel) => drawOdds(easel, percent, face, ticks),
        }),
      }));
    },
  };
}
