import { clamp } from "#kernel/numbers.ts";
import type { Point, Size } from "#minefield/grid.ts";
import { interfaceScale, prefersReducedMotion } from "../device.ts";
import { type Drag, listenForDrags, pointOf } from "./drags.ts";
import { type Bounds, bringIntoView, confine, type Framing, fittingCell, type View } from "./framing.ts";

const LARGEST_CELL = 96;
const ZOOM_STEP = 1.5;
const GLIDE_MS = 160;

export interface CameraOptions {
  /** The gap between the grid and the edge: a number that grows with the interface, or one worked out from the viewport. */
  margin: number | ((viewport: Size) => number);
  /** On a map the mouse drags and the wheel zooms. On a board the buttons play, so the wheel scrolls. */
  mouse: "drags" | "plays";
  /** Cells grow to fill the viewport, up to this size. */
  largestFit(): number;
  /** A smaller size at which to show the whole grid, to leave room for what is around it. */
  shrinkFit?(fit: number, viewport: Size): number;
  /** A size to start at, when the one that fits will not do. */
  startingCell?(fit: number): number | undefined;
  /** While this is true a drag is doing something else, such as painting, and moves nothing. */
  isHeld?(): boolean;
  /** A press anywhere while this is true anchors the grid, so that a panel which comes or goes moves no cell. */
  isInPlay?(): boolean;
}

/** The place and size of a grid in a window of one size. It gives way to a panel only if it must, and comes back. */
interface Anchor {
  windowSize: string;
  middle: Point;
  fit: number;
}

const windowSize = (): string => `${innerWidth} ${innerHeight}`;

/** Pans and zooms a grid by drag, wheel and pinch, and cannot leave it. */
export class Camera {
  framing: Framing = { x: 0, y: 0, cell: 1 };
  /** Null until the first layout, and a new object after each move. */
  view: View | null = null;

  readonly #element: HTMLElement;
  readonly #options: CameraOptions;
  readonly #onMove: () => void;
  readonly #lifetime = new AbortController();
  #bounds: Bounds | null = null;
  #fit = 1;
  /** Until the player picks a zoom, it follows the size of the window. */
  #zoomChosen = false;
  #anchor: Anchor | undefined;
  #glide: { frameRequest: number; to: Framing } | undefined;

  constructor(element: HTMLElement, options: CameraOptions, onMove: () => void) {
    this.#element = element;
    this.#options = options;
    this.#onMove = onMove;
    const { signal } = this.#lifetime;
    const onDrag = (drag: Drag): void => {
      if (!options.isHeld?.()) this.#drag(drag);
    };
    listenForDrags(element, { withMouse: options.mouse === "drags", onDrag }, signal);
    element.addEventListener("wheel", (event) => this.#onWheel(event), { signal, passive: false });
    addEventListener("pointerdown", () => this.#dropAnchor(), { signal, capture: true });
  }

  /** The framing to come back to later, if the player has picked one. */
  get chosen(): Framing | undefined {
    return this.#zoomChosen ? this.framing : undefined;
  }

  set chosen(framing: Framing | undefined) {
    this.#zoomChosen = framing !== undefined;
    if (framing) this.framing = framing;
  }

  layOut(grid: Size, viewport: Size): void {
    const first = this.#bounds === null;
    const bounds = this.#setBounds(grid, viewport);
    const start = first ? this.#options.startingCell?.(this.#fit) : undefined;
    if (start !== undefined) this.chosen = centred(bounds, start);
    const { x, y, cell } = this.chosen ?? centred(bounds, this.#fit);
    this.#jump({ x, y, cell: Math.max(cell, this.#fit) });
  }

  zoomIn(): void {
    this.#zoomBy(ZOOM_STEP);
  }

  zoomOut(): void {
    this.#zoomBy(1 / ZOOM_STEP);
  }

  fit(): void {
    this.#zoomChosen = false;
    this.#anchor = undefined;
    if (!this.#bounds) return;
    const bounds = this.#setBounds(this.#bounds.grid, this.#bounds.viewport);
    this.#glideTo(centred(bounds, this.#fit));
  }

  show(column: number, row: number): void {
    if (!this.#bounds) return;
    const next = bringIntoView(this.framing, this.#bounds, column, row);
    if (next.x !== this.framing.x || next.y !== this.framing.y) this.#jump(next);
  }

  /** Puts a point of the grid, counted in cells, as near the middle of the viewport as it can be. */
  centreOn(column: number, row: number): void {
    if (!this.#bounds) return;
    const { width, height } = this.#bounds.viewport;
    const { cell } = this.framing;
    this.#jump({ x: width / 2 - column * cell, y: height / 2 - row * cell, cell });
  }

  destroy(): void {
    this.#lifetime.abort();
    this.#stopGliding();
  }

  #setBounds(grid: Size, viewport: Size): Bounds {
    const { margin, largestFit, shrinkFit } = this.#options;
    const anchor = this.#anchor?.windowSize === windowSize() ? this.#anchor : undefined;
    const { left, top } = this.#element.getBoundingClientRect();
    this.#bounds = {
      grid,
      viewport,
      margin: typeof margin === "number" ? margin * interfaceScale() : margin(viewport),
      rest: anchor && { x: anchor.middle.x - left, y: anchor.middle.y - top },
    };
    const fit = Math.min(
      fittingCell(this.#bounds, devicePixelRatio),
      anchor?.fit ?? Math.floor(largestFit()),
    );
    this.#fit = shrinkFit?.(fit, viewport) ?? fit;
    return this.#bounds;
  }

  #dropAnchor(): void {
    if (!this.#options.isInPlay?.() || this.#anchor?.windowSize === windowSize()) return;
    const { x, y, width, height } = this.#element.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    this.#anchor = { windowSize: windowSize(), middle, fit: this.#fit };
  }

  #onWheel(event: WheelEvent): void {
    const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey } = event;
    if (this.#options.mouse === "plays" && !ctrlKey) {
      const [across, down] = shiftKey && deltaX === 0 ? [deltaY, 0] : [deltaX, deltaY];
      this.#jump({ ...this.framing, x: this.framing.x - across, y: this.framing.y - down });
      return;
    }
    // A trackpad's pinch comes as a wheel with Ctrl. The cap keeps a real wheel with Ctrl from jumping ten times as far.
    const doublings = clamp(-deltaY * (deltaMode ? 0.05 : 0.002) * (ctrlKey ? 10 : 1), -0.3, 0.3);
    const point = pointOf(event);
    const { cell } = this.framing;
    this.#drag({ from: point, to: point, factor: 2 ** doublings });
    // At the end of the zoom a plain wheel scrolls the page, but a pinch must never zoom it.
    if (ctrlKey || this.framing.cell !== cell) event.preventDefault();
  }

  #drag({ from, to, factor }: Drag): void {
    const { left, top } = this.#element.getBoundingClientRect();
    const [start, end] = [
      { x: from.x - left, y: from.y - top },
      { x: to.x - left, y: to.y - top },
    ];
    const next = this.#dragged(this.framing, { from: start, to: end, factor });
    if (next.cell !== this.framing.cell) this.#zoomChosen = true;
    this.#jump(next);
  }

  #zoomBy(factor: number): void {
    if (!this.#bounds) return;
    this.#zoomChosen = true;
    const middle = { x: this.#bounds.viewport.width / 2, y: this.#bounds.viewport.height / 2 };
    // A second press during a glide goes on from where the first was heading.
    const next = this.#dragged(this.#glide?.to ?? this.framing, { from: middle, to: middle, factor });
    this.#glideTo(confine(next, this.#bounds));
  }

  /** Takes a drag in the element's coordinates, and keeps the zoom within its limits. */
  #dragged({ x, y, cell }: Framing, { from, to, factor }: Drag): Framing {
    const next = clamp(cell * factor, this.#fit, Math.max(cell, LARGEST_CELL * interfaceScale()));
    return { x: to.x - ((from.x - x) * next) / cell, y: to.y - ((from.y - y) * next) / cell, cell: next };
  }

  #jump(framing: Framing): void {
    this.#stopGliding();
    this.#moveTo(framing);
  }

  #moveTo(framing: Framing): void {
    this.framing = this.#bounds ? confine(framing, this.#bounds) : framing;
    this.view = this.#bounds && { ...this.#bounds, framing: this.framing, fit: this.#fit };
    this.#onMove();
  }

  #glideTo(to: Framing): void {
    this.#stopGliding();
    const from = this.framing;
    const startedAt = performance.now();
    const step = (): void => {
      const left = prefersReducedMotion()
        ? 0
        : Math.max(0, 1 - (performance.now() - startedAt) / GLIDE_MS) ** 2;
      const at = (part: keyof Framing): number => to[part] + (from[part] - to[part]) * left;
      this.#glide = left > 0 ? { frameRequest: requestAnimationFrame(step), to } : undefined;
      this.#moveTo({ x: at("x"), y: at("y"), cell: at("cell") });
    };
    step();
  }

  #stopGliding(): void {
    if (this.#glide) cancelAnimationFrame(this.#glide.frameRequest);
    this.#glide = undefined;
  }
}

function centred({ grid, viewport }: Bounds, cell: number): Framing {
  return { x: (viewport.width - grid.width * cell) / 2, y: (viewport.height - grid.height * cell) / 2, cell };
}
