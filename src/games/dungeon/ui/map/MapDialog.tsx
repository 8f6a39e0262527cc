import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { usePlay } from "../play/usePlay.ts";

export function MapDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Map" onClose={onClose}>
      <p>{view.room.name}</p>
    </Dialog>
  );
}
