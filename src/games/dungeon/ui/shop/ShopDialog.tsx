import type { ReactNode } from "react";
import { Dialog } from "../../../../client/design/Dialog.tsx";
import { book } from "../game.ts";
import { usePlay } from "../play/usePlay.ts";

export function ShopDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = usePlay();
  return (
    <Dialog title="Merchant" onClose={onClose}>
      <p>{view.room.shop?.offers.map(({ item }) => book.items.get(item).name).join(", ")}</p>
    </Dialog>
  );
}
