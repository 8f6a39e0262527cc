import { CachedLayer } from "#client/canvas/CachedLayer.ts";
import { blankCanvas, drawCursor, drawInto, fillCell, scaled } from "#client/canvas/drawing.ts";
import { burst, type Effect, Effects, easeOut, shimmer } from "#client/canvas/Effects.ts";
import type { Frame } from "#client/canvas/Frame.ts";
import { Sprites } from "#client/canvas/Sprites.ts";
import { token } from "#client/design/token.ts";
import { interfaceScale } from "#client/device.ts";
import type { Press } from "#minefield/gestures/gesture.ts";
import { distanceBetween, type Grid, neighboursOf, type Rect } from "#minefield/grid.ts";
import { COVERED_FACE, type Face, PRESSED_FACE, paintFace } from "./face.ts";
import { type Skin, skinColor } from "./skins.ts";

/** How far the tray reaches past the cells, in CSS pixels. */
export const TRAY = 6;

// A fast player reads the board while it ripples, so the whole ripple is over in about a fifth of a second.
const RIPPLE_MS_PER_CELL = 11;
const LONGEST_RIPPLE_MS = 120;
/** Past this many cells a change is shown at once, as animating it would drop frames. */
const MOST_ANIMATED = 2500;

/** Where the player's hand is. */
export interface Pointing {
  press: Press | null;
  hover: number | null;
  cursor: number | null;
}

/** Something shown on a board for a while, apart from the game: a hint, the odds, a replay's pointer. */
export interface Overlay {
  /** It goes under the others, even those that came first. */
  isLowest?: boolean;
  restyle?(cell: number, face: Face): Face;
  paint?(frame: Frame): void;
}

export class BoardPainter {
  /** Applied in order. */
  overlays: readonly Overlay[] = [];
  readonly #grid: Grid;
  readonly #skin: Skin;
  readonly #sprites: Sprites<Face>;
  readonly #effects = new Effects();
  readonly #layer = new CachedLayer((frame) => this.#paintCells(frame));
  #faces: readonly Face[] = [];
  /** Each cell as it was last drawn, with overlays and presses. */
  readonly #drawn: Face[];
  /** Where the last frame drew over the cells, unless that may be anywhere. */
  #drawnOver: Rect[] | undefined;

  constructor(grid: Grid, skin: Skin, redraw: () => void) {
    this.#grid = grid;
    this.#skin = skin;
    this.#drawn = new Array(grid.cellCount).fill(COVERED_FACE);
    this.#sprites = new Sprites(
      (easel, face) => paintFace(easel, face, skin),
      () => {
        this.#layer.forget();
        redraw();
      },
    );
  }

  faceAt(cell: number): Face {
    return this.#faces[cell] ?? COVERED_FACE;
  }

  shownAt(cell: number): Face {
    let face = this.faceAt(cell);
    for (const overlay of this.overlays) face = overlay.restyle?.(cell, face) ?? face;
    return face;
  }

  /** Changes spread out from `origin`. Without one they appear at once. */
  show(faces: readonly Face[], origin: number | null): void {
    const changed: number[] = [];
    for (let cell = 0; cell < faces.length; cell++) if (faces[cell] !== this.faceAt(cell)) changed.push(cell);
    const before = changed.map((cell) => ({ cell, face: this.faceAt(cell) }));
    this.#faces = faces;
    this.#effects.stopAt(new Set(changed));
    if (origin === null || changed.length > MOST_ANIMATED) return;
    this.#effects.play(before.map(({ cell, face }) => this.#change(cell, face, origin)));
  }

  prepare(faces: readonly Face[]): void {
    // A canvas only notes what is drawn on it, until it is first copied from.
    const blotter = blankCanvas(1, 1);
    for (const face of faces) blotter.drawImage(this.#sprites.of(face), 0, 0);
  }

  celebrate(origin: number): void {
    const cells = this.#grid.cellCount <= MOST_ANIMATED ? [...this.#faces.keys()] : [];
    const color = token("accent");
    this.#effects.play([
      ...cells.map((cell) => shimmer(cell, 22 * distanceBetween(this.#grid, origin, cell), color)),
      burst(origin, { color, reach: 4 }),
    ]);
  }

  burst(cell: number, color: string, reach: number): void {
    this.#effects.play([burst(cell, { color: token(color), reach })]);
  }

  paint(frame: Frame, { press, hover, cursor }: Pointing): boolean {
    const { context } = frame;
    const pressed = press ? [press.cell, ...(press.wide ? neighboursOf(this.#grid, press.cell) : [])] : [];
    const changed: number[] = [];
    for (const cell of frame.visibleCells()) {
      const face = this.shownAt(cell);
      const shown = face.relief === "covered" && pressed.includes(cell) ? PRESSED_FACE : face;
      if (shown !== this.#drawn[cell]) changed.push(cell);
      this.#drawn[cell] = shown;
    }
    this.#layer.draw(frame, [frame.areaAround(changed)], this.#drawnOver);
    if (hover !== null && !press && this.faceAt(hover).relief !== "open") {
      fillCell(context, frame.squareOf(hover), token("shine"), 0.1);
    }
    const moving = this.#effects.draw(frame);
    for (const overlay of this.overlays) overlay.paint?.(frame);
    if (cursor !== null) drawCursor(context, frame.squareOf(cursor));
    this.#drawnOver = this.#areasDrawnOver(frame, [hover, cursor]);
    return moving;
  }

  #areasDrawnOver(frame: Frame, pointed: (number | null)[]): Rect[] | undefined {
    if (this.overlays.some(({ paint }) => paint)) return undefined;
    // The cursor's ring stands out from its cell.
    const margin = Math.ceil(frame.side / 8 + 3 * devicePixelRatio);
    const around = (cell: number | null): Rect[] => (cell === null ? [] : [frame.areaAround([cell], margin)]);
    return [this.#effects.areaIn(frame), ...pointed.flatMap(around)];
  }

  #paintCells(frame: Frame): void {
    this.#paintTray(frame);
    for (const cell of frame.visibleCells()) {
      const sprite = this.#sprites.of(this.#drawn[cell] ?? COVERED_FACE, frame.side);
      drawInto(frame.context, sprite, frame.squareOf(cell));
    }
  }

  #paintTray({ context, area, bounds }: Frame): void {
    context.fillStyle = skinColor(this.#skin, "tray");
    // A move's area lies among the cells, where no edge shows.
    const { x, y, width, height } = area;
    if (
      x >= bounds.x &&
      y >= bounds.y &&
      x + width <= bounds.x + bounds.width &&
      y + height <= bounds.y + bounds.height
    ) {
      context.fillRect(x, y, width, height);
      return;
    }
    const reach = Math.round(TRAY * interfaceScale() * devicePixelRatio);
    context.beginPath();
    context.roundRect(
      bounds.x - reach,
      bounds.y - reach,
      bounds.width + 2 * reach,
      bounds.height + 2 * reach,
      1.7 * reach,
    );
    context.fill();
    context.globalAlpha = 0.5;
    context.lineWidth = devicePixelRatio;
    context.strokeStyle = token("line-strong");
    context.stroke();
    context.globalAlpha = 1;
  }

  #change(cell: number, before: Face, origin: number): Effect {
    const distance = distanceBetween(this.#grid, origin, cell);
    // What a click or a chord lands on is readable in the very next frame, and only glints.
    if (distance < 2) {
      return {
        cell,
        durationMs: 140,
        draw: (context, square, progress) => fillCell(context, square, token("shine"), 0.16 * (1 - progress)),
      };
    }
    return {
      cell,
      delayMs: Math.min(LONGEST_RIPPLE_MS, (distance - 2) * RIPPLE_MS_PER_CELL),
      durationMs: 110,
      draw: (context, square, progress) => {
        context.globalAlpha = 1 - easeOut(progress);
        drawInto(context, this.#sprites.of(before, square.side), scaled(square, 1 - 0.4 * progress));
      },
    };
  }
}
