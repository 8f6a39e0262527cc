import type { Gesture } from "../../minefield/gestures/gesture.ts";
import { centreOf, gridOf, type Size } from "../../minefield/grid.ts";
import { GridSurface } from "../canvas/GridSurface.ts";
import { interfaceScale, usesTouch } from "../device.ts";
import { settings } from "../settings.ts";
import { BoardInput } from "./BoardInput.ts";
import { BoardPainter, TRAY } from "./BoardPainter.ts";
import type { Face } from "./face.ts";

// Below the first size a fingertip misses, so the board starts zoomed in to the second.
const SMALLEST_TAPPABLE_CELL = 21;
const COMFORTABLE_CELL = 32;

export interface BoardView {
  faces: readonly Face[];
  /** The cell whose move brought these faces about, for changes to ripple from. */
  origin: number | null;
  /** While false, gestures are dropped and nothing looks pressed. */
  playable: boolean;
  flagMode: boolean;
}

interface BoardHandlers {
  onGesture(gesture: Gesture): void;
  speak(text: string): void;
}

/** A Minesweeper board on a canvas. It draws the faces that it is handed and reports gestures, and knows no rules. */
export class BoardWidget {
  readonly surface: GridSurface;

  readonly #painter: BoardPainter;
  readonly #input: BoardInput;
  readonly #speak: BoardHandlers["speak"];
  #view: BoardView = { faces: [], origin: null, playable: false, flagMode: false };

  constructor(canvas: HTMLCanvasElement, size: Size, { onGesture, speak }: BoardHandlers) {
    this.#speak = speak;
    this.#painter = new BoardPainter(gridOf(size), () => this.surface.redraw());
    this.surface = new GridSurface(canvas, {
      size,
      camera: {
        margin: TRAY + 2,
        mouse: "plays",
        largestFit: () => settings.get().cellSize * interfaceScale(),
        startingCell: (fit) =>
          usesTouch() && fit < Math.min(SMALLEST_TAPPABLE_CELL, settings.get().cellSize)
            ? COMFORTABLE_CELL
            : undefined,
      },
      mayTurn: () => settings.get().turnWideBoards,
      paint: (frame) => {
        const { pointing } = this.#input;
        return this.#painter.paint(
          frame,
          this.#view.playable ? pointing : { ...pointing, press: null, hover: null },
        );
      },
    });

    this.#input = new BoardInput(this.surface, centreOf(size), {
      isOpen: (cell) => this.#painter.faceAt(cell).relief === "open",
      flagMode: () => this.#view.flagMode,
      onGesture: (gesture) => this.#view.playable && onGesture(gesture),
      onCursor: () => this.#speakCursor(),
    });
    const stopFollowingSettings = settings.subscribe(() => this.surface.layOut());
    this.surface.listening.signal.addEventListener("abort", stopFollowingSettings);
  }

  show(view: BoardView): void {
    if (view.faces !== this.#view.faces) this.#painter.show(view.faces, view.origin);
    this.#view = view;
    this.#speakCursor();
    this.surface.redraw();
  }

  celebrate(origin: number): void {
    this.#painter.celebrate(origin);
    this.surface.camera.fit();
    this.surface.redraw();
  }

  explode(cell: number): void {
    this.#painter.explode(cell);
    this.surface.redraw();
  }

  focus(): void {
    this.surface.canvas.focus({ preventScroll: true });
  }

  #speakCursor(): void {
    const { cursor } = this.#input.pointing;
    if (cursor !== null)
      this.#speak(`${this.surface.placeOf(cursor)}: ${this.#painter.faceAt(cursor).label}`);
  }
}
