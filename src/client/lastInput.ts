const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/** Undefined after a press of the mouse or a finger. */
let lastKey: string | undefined;
let stray = false;
let lastPress: { control: Element | null; x: number; y: number; at: number } | undefined;

export function lastInputWasKey(): boolean {
  return lastKey !== undefined;
}

/** Whether the player is walking the focus about, as against a dialog or a menu placing it. */
export function lastInputMovedFocus(): boolean {
  return /^(Tab|Arrow)/.test(lastKey ?? "");
}

/** Whether the latest press is the tail of a double click or tap, landing on what replaced its first target. */
export function isStrayPress(): boolean {
  return stray;
}

/**
 * The first half of a double click often changes the screen. This drops the second half when it lands on
 * whatever took that place, so that it cannot open a cell, buy something or press a new button.
 */
export function watchInput(): void {
  const early = { capture: true };
  window.addEventListener("keydown", onKeyDown, early);
  window.addEventListener("pointerdown", onPointerDown, early);
  window.addEventListener("mousedown", onMouseDown, early);
  window.addEventListener("click", dropIfStray, early);
}

function noteInput(key?: string): void {
  lastKey = key;
  stray = false;
}

function onKeyDown(event: KeyboardEvent): void {
  noteInput(event.key);
  // Held down, Enter would press a button over and over, and spend each time.
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function onPointerDown(event: PointerEvent): void {
  noteInput();
  if (event.pointerType === "mouse") return;
  const again =
    lastPress !== undefined &&
    event.timeStamp - lastPress.at < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastPress.x, event.clientY - lastPress.y) < DOUBLE_TAP_PIXELS;
  notePress(event, again);
}

function onMouseDown(event: MouseEvent): void {
  // After a tap the browser sends mouse events too, and that press has been judged already.
  if (!stray) notePress(event, event.detail === 2);
  dropIfStray(event);
}

function notePress(event: MouseEvent, again: boolean): void {
  const controlAt = (x: number, y: number): Element | null =>
    document.elementFromPoint(x, y)?.closest("a, button, canvas") ?? null;
  stray = again && lastPress !== undefined && controlAt(lastPress.x, lastPress.y) !== lastPress.control;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  lastPress = { control: controlAt(x, y), x, y, at };
}

function dropIfStray(event: MouseEvent): void {
  if (!stray) return;
  event.preventDefault();
  event.stopPropagation();
}
