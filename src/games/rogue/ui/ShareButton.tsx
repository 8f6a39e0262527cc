import copy from "icon:lucide/copy";
import downloadIcon from "icon:lucide/download";
import share from "icon:lucide/share-2";
import { type ReactNode, useState } from "react";
import { Button } from "../../../client/design/Button.tsx";
import { Dialog } from "../../../client/design/Dialog.tsx";
import { TextField } from "../../../client/design/TextField.tsx";
import { toast } from "../../../client/design/toasts.ts";
import { download } from "../../../client/saving/download.ts";
import { type Recording, writeRunFile } from "../rules/runFile.ts";
import { linkTo } from "./paths.ts";
import styles from "./ShareButton.module.css";

/** Shows the seed, and opens the ways to pass the run on. */
export function ShareButton({ recording }: { recording: Recording }): ReactNode {
  const [open, setOpen] = useState(false);
  const link = linkTo(recording);

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast("The link is copied.");
    } catch {
      toast("This browser will not copy for you here. Select the link and copy it.", "warning");
    }
  }

  return (
    <>
      <Button
        tone="quiet"
        icon={share}
        className={styles.seed}
        aria-label={`Share seed ${recording.seed}`}
        onClick={() => setOpen(true)}
      >
        <bdi>{recording.seed}</bdi>
      </Button>
      {open && (
        <Dialog title="Share this run" onClose={() => setOpen(false)}>
          <TextField label="Seed" readOnly value={recording.seed} />
          <TextField
            label="Link"
            hint="It deals the same boards and shops."
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <footer>
            <Button
              icon={downloadIcon}
              onClick={() => download("underfoot-run.json", new Blob([writeRunFile(recording)]))}
            >
              Export
            </Button>
            <Button tone="primary" icon={copy} onClick={copyLink}>
              Copy link
            </Button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
