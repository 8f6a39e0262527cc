import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { usePlay } from "../play/usePlay.ts";

export function SkillsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Skills" onClose={onClose}>
      <p>{view.skills.map(({ source }) => source.name).join(", ")}</p>
    </Dialog>
  );
}
