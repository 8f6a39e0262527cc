import type { Point } from "#minefield/grid.ts";

/** One step of a drag or a pinch: what lay under `from` should now lie under `to`, `factor` times as large. */
export interface Drag {
  from: Point;
  to: Point;
  factor: number;
}

interface DragHandlers {
  /** Whether the left and middle mouse buttons drag, as well as fingers and pens. */
  withMouse: boolean;
  onDrag(drag: Drag): void;
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Reports drags and pinches that begin on an element, in the window's coordinates. */
export function listenForDrags(
  element: Element,
  { withMouse, onDrag }: DragHandlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();

  function onDown(event: PointerEvent): void {
    // A release can go unheard, and a primary pointer shows that no other is down.
    if (event.isPrimary) pointers.clear();
    const drags = event.pointerType !== "mouse" || (withMouse && event.button <= 1);
    if (drags && event.target === element && pointers.size < 2) pointers.set(event.pointerId, pointOf(event));
  }

  function onMove(event: PointerEvent): void {
    if (event.buttons === 0) onUp(event);
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const after = pointOf(event);
    pointers.set(event.pointerId, after);
    const other = [...pointers.values()].find((point) => point !== after);
    if (!other) onDrag({ from: before, to: after, factor: 1 });
    else
      onDrag({
        from: midway(before, other),
        to: midway(after, other),
        factor: span(after, other) / span(before, other),
      });
  }

  function onUp(event: PointerEvent): void {
    pointers.delete(event.pointerId);
  }

  window.addEventListener("pointerdown", onDown, { signal });
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onUp, { signal });
  window.addEventListener("pointercancel", onUp, { signal });
}

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const span = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
