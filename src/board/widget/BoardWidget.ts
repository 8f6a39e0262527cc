import type { Framing } from "#client/canvas/framing.ts";
import { GridSurface } from "#client/canvas/GridSurface.ts";
import { interfaceScale, prefersReducedMotion, usesTouch } from "#client/device.ts";
import { settings } from "#client/settings.ts";
import { createStore } from "#client/store.ts";
import type { Gesture } from "#minefield/gestures/gesture.ts";
import { centreOf, gridOf, type Size } from "#minefield/grid.ts";
import { BoardInput } from "./BoardInput.ts";
import { BoardPainter, type Overlay, TRAY } from "./BoardPainter.ts";
import type { TouchCue } from "./boardTouch.ts";
import { COVERED_FACE, type Face } from "./face.ts";
import { RestWatcher } from "./RestWatcher.ts";
import type { Skin } from "./skins.ts";
import type { Note } from "./TouchNote.tsx";

// Below the first two sizes a fingertip or a mouse misses, so the board starts zoomed in to the third.
const SMALLEST_TAPPABLE_CELL = 21;
const SMALLEST_CLICKABLE_CELL = 12;
const COMFORTABLE_CELL = 32;

export interface BoardMode {
  /** While false, gestures are dropped and nothing looks pressed. */
  playable: boolean;
  flagMode: boolean;
  /** The player is picking a cell, so a press on an open one is a `reveal` too, and never a chord. */
  aiming?: boolean;
}

interface BoardHandlers {
  onGesture(gesture: Gesture): void;
  speak(text: string): void;
  showNote(note: Note | null): void;
  mayTurn(): boolean;
}

/** A Minesweeper board on a canvas. It draws the faces that it is handed and reports gestures, and knows no rules. */
export class BoardWidget {
  readonly surface: GridSurface;
  readonly faces = createStore<readonly Face[]>([]);
  readonly rest = new RestWatcher((cell) => this.#painter.faceAt(cell).label === COVERED_FACE.label);

  readonly #painter: BoardPainter;
  readonly #input: BoardInput;
  readonly #speak: BoardHandlers["speak"];
  #mode: BoardMode = { playable: false, flagMode: false };
  #zoomInPlay: Framing | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    size: Size,
    skin: Skin,
    { onGesture, speak, showNote, mayTurn }: BoardHandlers,
  ) {
    this.#speak = speak;
    this.#painter = new BoardPainter(gridOf(size), skin, () => this.surface.redraw());
    this.surface = new GridSurface(canvas, {
      size,
      camera: {
        margin: TRAY + 2,
        mouse: "plays",
        isInPlay: () => this.#mode.playable,
        largestFit: () => settings.get().cellSize * interfaceScale(),
        startingCell: (fit) =>
          fit <
          Math.min(usesTouch() ? SMALLEST_TAPPABLE_CELL : SMALLEST_CLICKABLE_CELL, settings.get().cellSize)
            ? COMFORTABLE_CELL
            : undefined,
      },
      onCameraMove: () => {
        this.rest.forget();
        this.#input.followCamera();
      },
      mayTurn,
      paint: (frame) => {
        const { pointing } = this.#input;
        return this.#painter.paint(
          frame,
          this.#mode.playable ? pointing : { ...pointing, press: null, hover: null },
        );
      },
    });

    this.#input = new BoardInput(this.surface, centreOf(size), {
      isOpen: (cell) => !this.#mode.aiming && this.#painter.faceAt(cell).relief === "open",
      flagMode: () => this.#mode.flagMode,
      onGesture: (gesture) => this.#mode.playable && onGesture(gesture),
      onCue: (cue) => showNote(cue && this.#mode.playable ? this.#tell(cue) : null),
      onPoint: () => {
        this.#refresh();
        this.rest.follow(this.#input.pointing);
      },
    });
    const stopFollowingSettings = settings.subscribe(() => this.surface.layOut());
    this.surface.listening.signal.addEventListener("abort", stopFollowingSettings);
  }

  /** The cell under the mouse, a finger or the cursor. */
  get pointed(): number | null {
    const { press, hover, cursor } = this.#input.pointing;
    return cursor ?? hover ?? press?.cell ?? null;
  }

  /** `origin` is the cell whose move brought these faces about, for changes to ripple from. */
  show(faces: readonly Face[], origin: number | null): void {
    this.#painter.show(faces, origin);
    this.faces.set(faces);
    this.#refresh();
  }

  setMode(mode: BoardMode): void {
    this.#mode = mode;
    this.#refresh();
  }

  /** Paints these faces now, so that no click has to. */
  prepare(faces: readonly Face[]): void {
    this.#painter.prepare(faces);
  }

  /** Returns a function that takes it off again. */
  overlay(overlay: Overlay): () => void {
    const painter = this.#painter;
    painter.overlays = overlay.isLowest ? [overlay, ...painter.overlays] : [...painter.overlays, overlay];
    this.#refresh();
    return () => {
      painter.overlays = painter.overlays.filter((each) => each !== overlay);
      this.#refresh();
    };
  }

  celebrate(origin: number): void {
    this.#painter.celebrate(origin);
    this.showWhole();
    this.surface.redraw();
  }

  /** Glides out to the whole board, as a game ends. */
  showWhole(): void {
    this.#zoomInPlay = this.surface.camera.chosen;
    this.surface.camera.fit();
  }

  /** Goes back to the zoom that the last game was played at. */
  restoreZoom(): void {
    if (this.#zoomInPlay) this.zoomTo(this.#zoomInPlay);
    this.#zoomInPlay = undefined;
  }

  /** Jumps to a framing, or without one to the whole board. */
  zoomTo(framing: Framing | undefined): void {
    this.surface.camera.chosen = framing;
    this.surface.layOut();
  }

  explode(cell: number): void {
    this.#painter.burst(cell, "danger", 3);
    this.surface.redraw();
    if (prefersReducedMotion()) return;
    this.surface.canvas.animate(
      { translate: ["0", "-6px 2px", "5px -2px", "-3px 1px", "0"] },
      { duration: 240 },
    );
  }

  /** Draws the eye to a cell, in a colour token. */
  sparkle(cell: number, color: string): void {
    this.#painter.burst(cell, color, 1.3);
    this.surface.redraw();
  }

  /** Brings a cell into view, and makes it the one that the cursor appears on. */
  startAt(cell: number): void {
    this.#input.lastCell = cell;
    this.surface.show(cell);
  }

  focus(): void {
    this.surface.canvas.focus({ preventScroll: true });
  }

  /** The hand is told too, where the device can do that. */
  #tell({ cell, kind }: TouchCue): Note | null {
    const flagged = this.#painter.faceAt(cell).relief === "guarded";
    if (flagged && kind === "reveal") return null;
    if (kind !== "doubt" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    return { kind: flagged && kind === "flag" ? "unflag" : kind, rect: this.surface.rectOf(cell) };
  }

  #refresh(): void {
    const { cursor } = this.#input.pointing;
    this.surface.redraw();

    if (cursor !== null)
      this.#speak(`${this.surface.placeOf(cursor)}: ${this.#painter.shownAt(cursor).label}`);
  }
}
