import { useEffect } from "react";
import { lastInputWasKey } from "../../../../client/lastInput.ts";

/** When a key press has removed the focused control, moves the focus to the one marked `data-first`. */
export function useRefocus(): void {
  useEffect(() => {
    if (lastInputWasKey() && document.activeElement === document.body)
      document.querySelector<HTMLElement>("[data-first]:not(:disabled)")?.focus({ preventScroll: true });
  });
}
