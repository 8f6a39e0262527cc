import { pointOf } from "#client/canvas/drags.ts";
import type { GridSurface } from "#client/canvas/GridSurface.ts";
import { keyName } from "#client/input/keyName.ts";
import { lastInputWasKey } from "#client/lastInput.ts";
import { settings } from "#client/settings.ts";
import type { Gesture, Press } from "#minefield/gestures/gesture.ts";
import { type MouseButton, MouseReader } from "#minefield/gestures/mouse.ts";
import type { Point } from "#minefield/grid.ts";
import type { Pointing } from "./BoardPainter.ts";
import { listenToTouch, type TouchCue } from "./boardTouch.ts";

/** `MouseEvent.buttons` with just one down. Any other that still seems held has lost its release. */
const SINGLE_BUTTONS = [1, 2, 4];

interface InputTarget {
  isOpen(cell: number): boolean;
  flagMode(): boolean;
  onGesture(gesture: Gesture): void;
  onPoint(): void;
  onCue(cue: TouchCue | null): void;
}

/** Listens to the mouse, fingers and keys on a board, and reports gestures. */
export class BoardInput {
  pointing: Pointing = { press: null, hover: null, cursor: null };
  /** Where keys act: the cell last pointed at, by any means. */
  lastCell: number;

  readonly #surface: GridSurface;
  readonly #target: InputTarget;
  readonly #mouse: MouseReader;
  #mouseAt: Point | null = null;

  constructor(surface: GridSurface, startCell: number, target: InputTarget) {
    this.#surface = surface;
    this.#target = target;
    this.lastCell = startCell;
    this.#mouse = new MouseReader({
      isOpen: target.isOpen,
      leftClickChords: () => settings.get().leftClickChords,
    });
    this.#listenToMouse();
    listenToTouch(surface, {
      ...target,
      onRest: (cell) =>
        this.#point({
          press: cell === null ? null : { cell, wide: target.isOpen(cell) },
          hover: null,
          cursor: null,
        }),
    });
    this.#listenToKeys();
  }

  /** Call when the board has moved under a mouse that has not. */
  followCamera(): void {
    if (this.#mouseAt && this.pointing.hover !== null)
      this.#hoverOver(this.#surface.cellAtPoint(this.#mouseAt));
  }

  #hoverOver(cell: number | null): void {
    if (cell !== null) this.lastCell = cell;
    this.#point({
      press: this.#mouse.pressAt(cell),
      hover: cell,
      cursor: cell === null ? this.pointing.cursor : null,
    });
  }

  #listenToMouse(): void {
    const { canvas, listening } = this.#surface;

    let lastPress = Number.NEGATIVE_INFINITY;
    let leftStandsFor: MouseButton = "left";

    // Mouse events, not pointer events, which report only the first button down and the last one up.
    const onMouse = (event: MouseEvent): void => {
      // Ctrl and click is how a Mac right-clicks.
      if (event.type === "mousedown" && event.button === 0) leftStandsFor = event.ctrlKey ? "right" : "left";
      const button = [leftStandsFor, "middle" as const, "right" as const][event.button];
      this.#mouseAt = event.target === canvas ? pointOf(event) : null;
      const cell = this.#mouseAt && this.#surface.cellAtPoint(this.#mouseAt);
      if (button && event.type === "mousedown") {
        // It would start a text selection, or the middle button's scrolling.
        event.preventDefault();
        canvas.focus({ preventScroll: true });
        if (SINGLE_BUTTONS.includes(event.buttons)) this.#mouse.cancel();
        this.#click(this.#mouse.press(button, cell), button);
        lastPress = event.timeStamp;
      } else if (button && event.type === "mouseup") {
        this.#click(this.#mouse.release(button, cell), button);
      }
      // A release can go unheard, as under a menu, or name the wrong button, as in Firefox on a Mac once Ctrl has changed.
      if (event.buttons === 0) this.#mouse.cancel();
      this.#hoverOver(cell);
    };
    canvas.addEventListener("mousedown", onMouse, listening);
    canvas.addEventListener("mouseleave", () => this.#point({ press: null, hover: null }), listening);
    window.addEventListener("mousemove", onMouse, listening);
    window.addEventListener("mouseup", onMouse, listening);
    // Windows opens its menu on release, by when a quick hand may have slid off the board.
    window.addEventListener(
      "contextmenu",
      (event) => event.timeStamp - lastPress < 1000 && event.preventDefault(),
      listening,
    );
    window.addEventListener(
      "blur",
      () => {
        this.#mouse.cancel();
        this.#point({ press: null });
      },
      listening,
    );
  }

  /** Flag mode swaps the two buttons on covered cells, for a trackpad or one hand. */
  #click(gesture: Gesture | null, button: MouseButton): void {
    if (!gesture) return;
    const swapped = this.#target.flagMode() && gesture.kind !== "chord" && !this.#target.isOpen(gesture.cell);
    this.#target.onGesture(swapped ? { ...gesture, kind: button === "left" ? "flag" : "reveal" } : gesture);
  }

  #listenToKeys(): void {
    const { canvas, listening } = this.#surface;
    canvas.addEventListener("keydown", (event) => this.#onKey(event), listening);
    canvas.addEventListener("blur", () => this.#point({ cursor: null }), listening);
    // Only a key that brought the focus here shows the cursor: a mouse or a finger has no use for it.
    canvas.addEventListener("focus", () => lastInputWasKey() && this.#moveCursor(this.lastCell), listening);
  }

  #onKey(event: KeyboardEvent): void {
    const key = keyName(event);
    const cell = this.lastCell;
    const next = this.#surface.cellAfterKey(cell, event);
    const opens = key === " " || key === "enter";
    if (next === null && !opens && key !== "f") return;
    event.preventDefault();

    if (next !== null) {
      this.#moveCursor(next);
    } else if (this.pointing.cursor === null && this.pointing.hover === null) {
      // Acting on a cell that nothing marks could cost the game.
      this.#moveCursor(cell);
    } else if (!event.repeat) {
      const opening = this.#target.isOpen(cell) ? "chord" : "reveal";
      this.#target.onGesture({ kind: opens ? opening : "flag", cell });
    }
  }

  #moveCursor(cell: number): void {
    this.lastCell = cell;
    this.#point({ cursor: cell, hover: null });
    this.#surface.show(cell);
  }

  #point(change: Partial<Pointing>): void {
    const before = this.pointing;
    const after = { ...before, ...change };
    this.pointing = after;
    const same =
      before.hover === after.hover && before.cursor === after.cursor && samePress(before.press, after.press);
    if (!same) this.#target.onPoint();
  }
}

function samePress(a: Press | null, b: Press | null): boolean {
  return a?.cell === b?.cell && a?.wide === b?.wide;
}
