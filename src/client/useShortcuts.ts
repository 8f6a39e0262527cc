import { useEffect, useEffectEvent } from "react";

/** Handlers by `KeyboardEvent.key`, in lower case. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

export function hasCommandKey(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Keys that work wherever the focus is, except in a dialog, a menu or a text field. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const handler = shortcuts[event.key.toLowerCase()];
    if (!handler || event.repeat || event.defaultPrevented || hasCommandKey(event)) return;
    if (
      event.target instanceof Element &&
      event.target.closest("input, textarea, [role=dialog], [role=menu]")
    )
      return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
