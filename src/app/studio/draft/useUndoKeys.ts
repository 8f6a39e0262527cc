import { useEffect } from "react";
import type { Draft } from "./Draft.ts";

/** Ctrl+Z, with Shift or as Ctrl+Y to redo. A text field keeps its own undo. */
export function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.closest("input, [role=dialog]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [draft]);
}
