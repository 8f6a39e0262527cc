import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { usePlay } from "../play/usePlay.ts";

export function JournalDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Journal" onClose={onClose}>
      <p>{view.journal.rumours.join(" ")}</p>
    </Dialog>
  );
}
