import save from "icon:lucide/download";
import fresh from "icon:lucide/file-plus";
import open from "icon:lucide/image-plus";
import redo from "icon:lucide/redo-2";
import scaling from "icon:lucide/scaling";
import undo from "icon:lucide/undo-2";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../../client/design/Button.tsx";
import { FileButton } from "../../../client/design/FileButton.tsx";
import { useStore } from "../../../client/store.ts";
import { hasTile } from "../../../mapmaking/worldMap.ts";
import type { Draft } from "../draft/Draft.ts";
import { useUndoKeys } from "../draft/useUndoKeys.ts";
import { ExportDialog } from "./ExportDialog.tsx";
import { SizeDialog } from "./SizeDialog.tsx";

interface FileBarProps {
  draft: Draft;
  onFile(file: File): void;
  onNew(): void;
}

/** What is done to a map as a whole. Where room is short, the words in spans are only spoken. */
export function FileBar({ draft, onFile, onNew }: FileBarProps): ReactNode {
  const { map, past, future } = useStore(draft.state);
  const [dialog, setDialog] = useState<"size" | "export" | null>(null);
  const close = (): void => setDialog(null);
  useUndoKeys(draft);
  return (
    <>
      <FileButton icon={open} onFile={onFile}>
        <span>Open</span>
      </FileButton>
      <Button icon={fresh} onClick={onNew}>
        <span>New</span>
      </Button>
      <Button icon={scaling} onClick={() => setDialog("size")}>
        <span>Size</span>
      </Button>
      <Button icon={save} disabled={!hasTile(map)} onClick={() => setDialog("export")}>
        <span>Export</span>
      </Button>
      <hr />
      <IconButton
        icon={undo}
        label="Undo"
        shortcut="Control+Z"
        aria-disabled={past.length === 0}
        onClick={() => draft.undo()}
      />
      <IconButton
        icon={redo}
        label="Redo"
        shortcut="Control+Y"
        aria-disabled={future.length === 0}
        onClick={() => draft.redo()}
      />
      {dialog === "size" && <SizeDialog draft={draft} onClose={close} />}
      {dialog === "export" && <ExportDialog map={map} onClose={close} />}
    </>
  );
}
