import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { usePlay } from "../play/usePlay.ts";

export function HeroDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Hero" onClose={onClose}>
      <p>{`${view.hero.name}, level ${view.sheet.level}`}</p>
    </Dialog>
  );
}
