import { type ReactNode, useEffect, useEffectEvent } from "react";
import { createStore, useStore } from "../store.ts";
import { Button } from "./Button.tsx";
import type { DialogProps, Modal } from "./Modal.tsx";
import { toast } from "./toasts.ts";

const loaded = createStore<typeof Modal | undefined>(undefined);

/** No game needs a dialog to begin, so its code comes later. React's `lazy` would delay the first one even then. */
export async function loadDialogs(): Promise<void> {
  loaded.set((await import("./Modal.tsx")).Modal);
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const Loaded = useStore(loaded);
  const giveUp = useEffectEvent(() => {
    toast("That could not be fetched. Reload the page when you are online.", "warning");
    props.onClose();
  });
  useEffect(() => {
    loadDialogs().catch(() => giveUp());
  }, []);
  return Loaded && <Loaded {...props} />;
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
