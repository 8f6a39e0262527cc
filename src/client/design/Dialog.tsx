import type { ReactNode } from "react";
import { lazyModule, useNeededModule } from "../lazy.ts";
import { Button } from "./Button.tsx";
import type { DialogProps } from "./Modal.tsx";

/** No game needs a dialog to begin, so its code comes later. A `lazyScreen` would delay the first one even then. */
const modal = lazyModule(() => import("./Modal.tsx"));

export const loadDialogs = modal.load;

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const Modal = useNeededModule(modal, props.onClose)?.Modal;
  return Modal && <Modal {...props} />;
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm(): void;
}

/** Asks before something is destroyed. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <footer>
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button tone="danger" onClick={onConfirm}>
          {action}
        </Button>
      </footer>
    </Dialog>
  );
}
