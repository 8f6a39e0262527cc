import book from "icon:lucide/book-open";
import { type ReactNode, useState } from "react";
import { IconButton } from "#client/design/Button.tsx";
import { useShortcuts } from "#client/useShortcuts.ts";
import type { View } from "../../rules/view.ts";
import { useLateParts } from "../useLateParts.ts";

/** `view` is the run on screen, if there is one. */
export function CodexButton({ view }: { view?: View }): ReactNode {
  const [open, setOpen] = useState(false);
  const late = useLateParts(false);
  useShortcuts({ c: () => setOpen(true) });
  return (
    <>
      <IconButton tone="quiet" icon={book} label="Codex" shortcut="C" onClick={() => setOpen(true)} />
      {open && late && <late.Codex view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
