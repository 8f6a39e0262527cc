import type { Rect, Size } from "#minefield/grid.ts";

const GAP = 6;
const SCREEN_MARGIN = 8;

export type Side = "top" | "left" | "right";

/**
 * Where a tooltip goes: on the side asked for, or else on the first other side with room, and always on the screen.
 * A positioning library would take 9 KB of every game's size budget.
 */
export function placeBubble(control: Rect, bubble: Size, screen: Size, side: Side): { x: number; y: number } {
  const clamp = (at: number, room: number): number =>
    Math.max(SCREEN_MARGIN, Math.min(at, room - SCREEN_MARGIN));
  const onScreen = (x: number, y: number): { x: number; y: number } => ({
    x: clamp(x, screen.width - bubble.width),
    y: clamp(y, screen.height - bubble.height),
  });
  const centred = onScreen(
    control.x + (control.width - bubble.width) / 2,
    control.y + (control.height - bubble.height) / 2,
  );
  const places = {
    top: { ...centred, y: control.y - GAP - bubble.height },
    bottom: { ...centred, y: control.y + control.height + GAP },
    left: { ...centred, x: control.x - GAP - bubble.width },
    right: { ...centred, x: control.x + control.width + GAP },
  };
  const fits = ({ x, y }: { x: number; y: number }): boolean => {
    const moved = onScreen(x, y);
    return moved.x === x && moved.y === y;
  };
  const others = side === "top" ? [] : [places.left, places.right];
  const { x, y } =
    [places[side], ...others, places.top, places.bottom, places.right, places.left].find(fits) ??
    places[side];
  return onScreen(x, y);
}
