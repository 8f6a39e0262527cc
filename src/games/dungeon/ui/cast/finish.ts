// The style and the finish that every figure shares. A figure's own file has neither.
import type { Rect } from "#minefield/grid.ts";

const STYLE = `
  #figure, .figure { stroke: #140f1e; stroke-width: 2.6; stroke-linejoin: round; stroke-linecap: round }
  .ink { fill: #140f1e; stroke: none }
  .shade { fill: #1d0f42; opacity: .42; stroke: none }
  .shine { fill: #fff; opacity: .4; stroke: none }
  .flat { stroke: none }
  .line { fill: none; stroke-width: 1.7 }
  .glow { opacity: .55; stroke: none; filter: url(#finish-glow) }`;

/** For a figure that will be shown mirrored, so that what is written on it still reads. */
export const REVERSED_LETTERING =
  "<style>.lettering { transform: scaleX(-1); transform-box: fill-box; transform-origin: center }</style>";

/** What is opaque, and so neither a glow nor a veil. */
const SOLID = `<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 8 -6.5" result="solid"/>`;

const CONTOUR = `
  <feGaussianBlur in="solid" stdDeviation="1.5"/><feOffset dx="-.6" dy=".8"/>
  <feColorMatrix values="0 0 0 0 .08 0 0 0 0 .06 0 0 0 0 .12 0 0 0 9 -.7" result="contour"/>`;

/** Paper mottle, and darkness towards the feet. */
const GLOOM = `
  <feTurbulence type="fractalNoise" baseFrequency=".07 .035" numOctaves="4"/>
  <feColorMatrix values=".34 0 0 0 .82 .38 0 0 0 .78 .3 0 0 0 .82 0 0 0 0 1" result="paper"/>
  <feGaussianBlur in="solid" stdDeviation="22"/><feOffset dx="14" dy="-44"/>
  <feColorMatrix values="0 0 0 0 .3 0 0 0 0 .22 0 0 0 0 .48 0 0 0 -.9 .7"/>
  <feBlend in2="paper" mode="multiply" result="gloom"/>`;

const RIM = `
  <feOffset in="solid" dx="-4.5" dy="4"/><feComposite in="solid" operator="out"/><feGaussianBlur stdDeviation=".4"/>
  <feColorMatrix values="0 0 0 0 1 0 0 0 0 .88 0 0 0 0 .7 0 0 0 1 0" result="rim"/>`;

/** Pale colours escape the gloom. They are told by a weight for red, green and blue, and an offset. */
export const PALE = [1.2, 2.6, 0.3, -2.65] as const;
export const RIM_STRENGTH = 1.1;

const WHOLE = `${CONTOUR}${GLOOM}${RIM}
  <feColorMatrix in="SourceGraphic" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ${PALE.slice(0, 3).join(" ")} 0 ${PALE[3]}"/>
  <feComposite in2="gloom"/><feComposite in2="SourceGraphic" operator="arithmetic" k1="1" result="paint"/>
  <feComposite in="rim" in2="paint" operator="arithmetic" k1="${RIM_STRENGTH}" k3="1"/><feComposite in2="contour"/>`;

/** A still picture takes the whole finish. The live stage bakes its three steps apart. */
const FILTERS = Object.entries({ whole: WHOLE, contour: CONTOUR, gloom: GLOOM, rim: RIM }).map(
  ([name, steps]) =>
    `<filter id="finish-${name}" x="-15%" y="-15%" width="130%" height="130%" color-interpolation-filters="sRGB">${SOLID}${steps}</filter>`,
);

/** Safari has no `blur()` for the shapes inside an SVG. */
const GLOW = `<filter id="finish-glow" filterUnits="userSpaceOnUse" x="-300" y="-300" width="1560" height="1200" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="12"/></filter>`;

export function viewBoxOf({ x, y, width, height }: Rect): string {
  return `${x} ${y} ${width} ${height}`;
}

/** Gives a figure the whole finish. */
export const FINISHED = "<style>#figure { filter: url(#finish-whole) }</style>";

/** A picture of markup that uses the style and the finish, with `scale` pixels to a unit. */
export function svgOf(markup: string, view: Rect, scale: number): string {
  const size = `width="${Math.ceil(view.width * scale)}" height="${Math.ceil(view.height * scale)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBoxOf(view)}" preserveAspectRatio="none"><style>${STYLE}</style>${FILTERS.join("")}${GLOW}${markup}</svg>`;
}

/** Paints it once. Left as an image, it would be filtered again at every repaint. */
export async function paint(markup: string, view: Rect, scale: number): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgOf(markup, view, scale)], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
