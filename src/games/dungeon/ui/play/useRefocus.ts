import { useEffect } from "react";

/** When a step of play has removed the focused control, moves the focus to the one marked `data-first`. */
export function useRefocus(): void {
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>("[data-first]:not(:disabled)")?.focus({ preventScroll: true });
  });
}
