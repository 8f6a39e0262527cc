let lastControl: Element | null = null;
let stray = false;

/** Whether the mouse's latest press is the tail of a double click that began on another control. */
export function isStrayPress(): boolean {
  return stray;
}

/**
 * The first half of a double click often changes the screen. This drops the second half when it lands on
 * whatever took that place, so that it cannot open a cell, buy something or press a new button.
 */
export function dropStrayClicks(): void {
  function onPress(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest("a, button, canvas") : null;
    // Only the second click: someone who keeps clicking in one place means it.
    stray = event.detail === 2 && control !== lastControl;
    lastControl = control;
    drop(event);
  }
  function drop(event: MouseEvent): void {
    if (!stray || event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
  window.addEventListener("mousedown", onPress, { capture: true });
  window.addEventListener("click", drop, { capture: true });
}
