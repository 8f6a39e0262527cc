import type { KeyboardEvent } from "react";
import type { Point } from "#minefield/grid.ts";

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In pixels. Anything less far ahead is in the same row or column. */
const LEAST_STEP = 8;

/** The closest one ahead, where straying to the side counts double. */
export function nearestAhead<T extends Point>(
  from: Point,
  heading: Point,
  others: readonly T[],
): T | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * heading.y + (y - from.y) * heading.x);
  const distance = (point: Point): number => ahead(point) + 2 * aside(point);
  return others.filter((point) => ahead(point) >= LEAST_STEP).sort((a, b) => distance(a) - distance(b))[0];
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Lets the arrow keys move among an element's buttons as they lie on screen, whatever the layout. */
export function followArrows(event: KeyboardEvent<HTMLElement>): void {
  const heading = HEADINGS[event.key];
  if (!heading || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const places = buttons.map((button) => ({ button, ...middleOf(button) }));
  nearestAhead(middleOf(event.target), heading, places)?.button.focus();
}
