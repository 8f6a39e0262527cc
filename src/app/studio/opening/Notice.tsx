import type { ReactNode } from "react";
import { Button } from "../../../client/design/Button.tsx";
import { Dialog } from "../../../client/design/Dialog.tsx";
import styles from "./ConvertDialog.module.css";

/** Why a file was refused. It stays until it is closed, since it may name a line to go and mend. */
export function Notice({
  file,
  reason,
  onClose,
}: {
  file: File;
  reason: string;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title="That did not open" onClose={onClose}>
      <p role="alert" className={styles.reason}>
        <b>{file.name}</b> {reason}
      </p>
      <p className="muted">Your draft is as it was.</p>
      <footer>
        <Button onClick={onClose}>OK</Button>
      </footer>
    </Dialog>
  );
}
