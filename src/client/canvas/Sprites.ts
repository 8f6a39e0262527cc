import type { IconData } from "../design/Icon.tsx";
import { token } from "../design/token.ts";
import { blankCanvas, drawInto, scaled } from "./drawing.ts";
import type { Square } from "./Frame.ts";

export interface Easel {
  context: CanvasRenderingContext2D;
  square: Square;
  /** Draws an icon in the middle, at a share of the cell's size. */
  drawIcon(icon: IconData, scale: number): void;
}

const images = new Map<IconData, HTMLImageElement>();

export function urlOf(icon: IconData): string {
  if ("url" in icon) return icon.url;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${icon.viewBox}">${icon.body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function imageOf(icon: IconData): HTMLImageElement {
  const image = images.get(icon) ?? Object.assign(new Image(), { src: urlOf(icon) });
  images.set(icon, image);
  return image;
}

/** Starts loading icons before they are needed, so that the first one drawn is not a frame late. */
export function preloadIcons(icons: readonly IconData[]): void {
  for (const icon of icons) imageOf(icon);
}

/** Paints each look of a cell once per size, so that a frame only copies pictures. */
export class Sprites<Look> {
  readonly #paint: (easel: Easel, look: Look) => void;
  readonly #onStale: () => void;
  readonly #sprites = new Map<Look, HTMLCanvasElement>();
  readonly #icons = new Map<string, HTMLCanvasElement>();
  #side = 1;

  /** `onStale` asks for a redraw, when a font or an icon arrives after it was first needed. */
  constructor(paint: (easel: Easel, look: Look) => void, onStale: () => void = () => undefined) {
    this.#paint = paint;
    this.#onStale = onStale;
    // If the font never comes, its fallback stays.
    document.fonts.load(`700 1em ${token("font-text")}`).then(this.#refresh, this.#refresh);
  }

  of(look: Look, side: number = this.#side): HTMLCanvasElement {
    if (side !== this.#side) {
      this.#sprites.clear();
      this.#icons.clear();
    }
    this.#side = side;
    const known = this.#sprites.get(look);
    if (known) return known;

    const context = blankCanvas(side, side);
    const square = { x: 0, y: 0, side };
    const drawIcon = (icon: IconData, scale: number): void => {
      const image = imageOf(icon);
      if (image.naturalWidth === 0 || !image.complete) {
        image.addEventListener("load", () => this.#paintAgain(look), { once: true });
        return;
      }
      // Twice, so that the halo is dark enough.
      const haloed = this.#haloed(image, scale);
      drawInto(context, haloed, square);
      drawInto(context, haloed, square);
    };
    this.#paint({ context, square, drawIcon }, look);
    this.#sprites.set(look, context.canvas);
    return context.canvas;
  }

  /** With a dark halo, to stand out even on a ground of its own colour. That is slow to draw, so it is kept. */
  #haloed(image: HTMLImageElement, scale: number): HTMLCanvasElement {
    const key = `${scale} ${image.src}`;
    const known = this.#icons.get(key);
    if (known) return known;
    const side = this.#side;
    const context = blankCanvas(side, side);
    context.shadowColor = token("well");
    context.shadowBlur = side * 0.09;
    drawInto(context, image, scaled({ x: 0, y: 0, side }, scale));
    this.#icons.set(key, context.canvas);
    return context.canvas;
  }

  /** The others are kept, or the first sight of each icon would have a click paint the whole board anew. */
  #paintAgain(look: Look): void {
    if (this.#sprites.delete(look)) this.of(look);
    this.#onStale();
  }

  readonly #refresh = (): void => {
    this.#sprites.clear();
    this.#onStale();
  };
}
