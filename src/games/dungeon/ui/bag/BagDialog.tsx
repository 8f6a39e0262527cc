import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { book } from "../game.ts";
import { usePlay } from "../play/usePlay.ts";

export function BagDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Bag" onClose={onClose}>
      <p>{view.hero.bag.map((id) => book.items.get(id).name).join(", ")}</p>
    </Dialog>
  );
}
