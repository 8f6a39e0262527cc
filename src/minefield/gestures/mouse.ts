import type { Gesture, Press } from "./gesture.ts";

export type MouseButton = "left" | "middle" | "right";

export interface MouseContext {
  isOpen(cell: number): boolean;
  leftClickChords(): boolean;
}

/** Turns presses and releases into gestures, by the conventions of competitive Minesweeper. Null is off the board. */
export class MouseReader {
  readonly #context: MouseContext;
  readonly #held = new Set<MouseButton>();
  /** Set once a chord has fired, so that letting go of its other button does nothing. */
  #spent = false;
  /** A right press on an open cell is a wasted click, unless it turns out to begin a chord. */
  #idleRightPress: number | null = null;

  constructor(context: MouseContext) {
    this.#context = context;
  }

  press(button: MouseButton, cell: number | null): Gesture | null {
    this.#held.add(button);
    this.#spent = false;
    this.#idleRightPress = null;
    if (button !== "right" || this.#chording || cell === null) return null;
    if (!this.#context.isOpen(cell)) return { kind: "flag", cell };
    this.#idleRightPress = cell;
    return null;
  }

  release(button: MouseButton, cell: number | null): Gesture | null {
    const chording = this.#chording;
    const spent = this.#spent;
    if (!this.#held.delete(button) || spent) return null;
    this.#spent = true;

    if (button === "right" && !chording) {
      return this.#idleRightPress === null ? null : { kind: "flag", cell: this.#idleRightPress };
    }
    if (cell === null) return null;
    return { kind: chording || this.#chordsByLeftClick(cell) ? "chord" : "reveal", cell };
  }

  /** Forgets the buttons, for when their release will never be heard. */
  cancel(): void {
    this.#held.clear();
  }

  /** What looks pressed while the pointer is over this cell. */
  pressAt(cell: number | null): Press | null {
    if (cell === null || this.#spent) return null;
    if (this.#chording) return { cell, wide: true };
    return this.#held.has("left") ? { cell, wide: this.#chordsByLeftClick(cell) } : null;
  }

  get #chording(): boolean {
    return this.#held.has("middle") || (this.#held.has("left") && this.#held.has("right"));
  }

  #chordsByLeftClick(cell: number): boolean {
    return this.#context.leftClickChords() && this.#context.isOpen(cell);
  }
}
