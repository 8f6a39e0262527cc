import { useEffect, useEffectEvent } from "react";
import { hasCommandKey, useShortcuts } from "../../../../client/useShortcuts.ts";
import { PAGES } from "./overlays.ts";
import { type Overlay, usePlay } from "./usePlay.ts";

/** A page's key opens it, and closes it again. */
export function usePageKeys(overlay: Overlay | undefined, onClose: () => void): void {
  const { open } = usePlay();
  useShortcuts(Object.fromEntries(PAGES.map((page) => [page.key.toLowerCase(), () => open(page.overlay)])));

  // Shortcuts are deaf in a dialog, so closing has a listener of its own.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const page = PAGES.find(({ key }) => key === event.key.toUpperCase());
    const isTyping = event.target instanceof Element && event.target.closest("input, [role=menu]");
    if (!page || page.overlay !== overlay || isTyping) return;
    if (!event.repeat && !event.defaultPrevented && !hasCommandKey(event)) onClose();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
