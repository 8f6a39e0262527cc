// The finish filter is too slow for every frame, and run on each part it would outline every joint. So a figure
// is baked once into an atlas: its layers flat, their contours apart, and the light that falls on the whole of it.

import { sum } from "#kernel/numbers.ts";
import type { Rect } from "#minefield/grid.ts";
import { paint, REVERSED_LETTERING, viewBoxOf } from "../../cast/finish.ts";
import type { Drawing } from "../../cast/readFigure.ts";
import { extentOf } from "../../cast/stills.ts";

/** Where things are in an atlas, in the drawing's units. */
export interface Atlas {
  width: number;
  height: number;
  /** One for each layer. Its contour lies `contourBelow` further down. */
  cells: readonly Rect[];
  contourBelow: number;
  /** These two each show the `extent` of the figure at rest. */
  gloom: Rect;
  rim: Rect;
  extent: Rect;
}

/** The side of the largest texture that every graphics card takes. */
const MOST_PIXELS = 4096;
const GAP = 4;

/** Puts the layers in rows, tallest first. */
export function planAtlas(drawing: Drawing): Atlas {
  const extent = extentOf(drawing, undefined);
  const cells = drawing.layers.map(({ bounds }) => ({ ...bounds }));
  const area = sum(cells.map((cell) => cell.width * cell.height));
  const width = Math.max(extent.width * 1.5 + GAP, Math.sqrt(2.6 * area + extent.width * extent.height));
  const next = { x: 0, y: 0 };
  let bottom = 0;
  for (const cell of cells.toSorted((a, b) => b.height - a.height)) {
    if (next.x + cell.width > width) Object.assign(next, { x: 0, y: bottom });
    Object.assign(cell, next);
    next.x += cell.width + GAP;
    bottom = Math.max(bottom, cell.y + cell.height + GAP);
  }
  const rim = { ...extent, x: 0, y: 2 * bottom };
  // Gloom is soft, so half the size is enough for it.
  const gloom = { x: rim.width + GAP, y: rim.y, width: rim.width / 2, height: rim.height / 2 };
  return { width, height: rim.y + rim.height, cells, contourBelow: bottom, gloom, rim, extent };
}

/** Shows the `view` of some markup in a cell, and clips the rest. */
function inCell({ x, y, width, height }: Rect, view: Rect, markup: string): string {
  return `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${viewBoxOf(view)}">${markup}</svg>`;
}

export function bake(
  drawing: Drawing,
  atlas: Atlas,
  scale: number,
  mirrored: boolean,
): Promise<HTMLCanvasElement> {
  const { width, height, cells, contourBelow, extent } = atlas;
  const filtered = (id: string, step: string): string =>
    `<g filter="url(#finish-${step})"><use href="#${id}"/></g>`;
  const layers = drawing.layers.map(({ bounds, markup }, index) =>
    inCell(cells[index] ?? bounds, bounds, markup),
  );
  const band = { x: 0, y: 0, width, height: contourBelow };
  const markup = [
    mirrored ? REVERSED_LETTERING : "",
    `<defs>${drawing.markup}</defs>`,
    `<g id="layers" class="figure">${layers.join("")}</g>`,
    inCell({ ...band, y: contourBelow }, band, filtered("layers", "contour")),
    inCell(atlas.gloom, extent, filtered("figure", "gloom")),
    inCell(atlas.rim, extent, filtered("figure", "rim")),
  ];
  return paint(
    markup.join(""),
    { ...band, height },
    Math.min(scale, (MOST_PIXELS - 1) / Math.max(width, height)),
  );
}
