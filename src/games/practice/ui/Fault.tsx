import type { ReactNode } from "react";
import { Button } from "../../../client/design/Button.tsx";
import { Dialog } from "../../../client/design/Dialog.tsx";
import type { DialogProps } from "../../../client/design/Modal.tsx";
import styles from "./Fault.module.css";

/** Why a file or a link was refused. It names a line or a field, so it stays for longer than a toast would. */
export function Fault({ children, ...dialog }: DialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <p className={styles.reason} role="alert">
        {children}
      </p>
      <footer>
        <Button tone="primary" onClick={dialog.onClose}>
          OK
        </Button>
      </footer>
    </Dialog>
  );
}
