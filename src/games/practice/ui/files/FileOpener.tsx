import folder from "icon:lucide/folder-open";
import { createContext, type ReactNode, use, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { FileButton } from "../../../../client/design/FileButton.tsx";
import { FileDrop } from "../../../../client/design/FileDrop.tsx";
import { Tooltip } from "../../../../client/design/Tooltip.tsx";
import { type Refusal, refuse } from "../../../../kernel/refusal.ts";
import { checkFileSize, readBoardFile } from "../../../../minefield/files/boardFile.ts";
import { Fault } from "../Fault.tsx";
import { FILE_PATH, PRACTICE_PATH } from "../paths.ts";

interface Opener {
  open(file: File): void;
  /** A file is being read, or has been refused and the player is being told why. */
  busy: boolean;
}

export const OpenerContext = createContext<Opener>({ open() {}, busy: false });

/** Opens a file that is dropped anywhere, or picked by an `OpenButton`. A bad one changes nothing. */
export function FileOpener({ children }: { children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [opening, setOpening] = useState<{ name: string; fault?: string }>();

  async function open(picked: File): Promise<void> {
    const { name } = picked;
    setOpening({ name });
    const bytes = await bytesOf(picked);
    const file = "refused" in bytes ? bytes : readBoardFile(bytes);
    if ("refused" in file) return setOpening({ name, fault: file.reason });
    setOpening(undefined);
    const path = file.kind === "layout" ? PRACTICE_PATH : FILE_PATH;
    void navigate(path, { state: { name, bytes }, replace: path === pathname });
  }

  return (
    <OpenerContext value={{ open, busy: opening !== undefined }}>
      {children}
      <FileDrop onFile={open}>Drop a .mine, .mbf or .rawvf file to open it</FileDrop>
      {opening?.fault && (
        <Fault title="That file cannot be opened" onClose={() => setOpening(undefined)}>
          <bdi>{opening.name}</bdi>: {opening.fault}
        </Fault>
      )}
    </OpenerContext>
  );
}

export function OpenButton({ onPick }: { onPick?(): void }): ReactNode {
  return (
    <Tooltip tip="Open a .mine, .mbf or .rawvf file, or drop one on the page">
      <div onClickCapture={onPick}>
        <FileButton icon={folder} onFile={use(OpenerContext).open}>
          <span>Open</span>
        </FileButton>
      </div>
    </Tooltip>
  );
}

async function bytesOf(file: File): Promise<Uint8Array | Refusal> {
  const tooLarge = checkFileSize(file.size);
  if (tooLarge) return tooLarge;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse("unreadable", "It is a folder, or the browser cannot read it.");
  return new Uint8Array(bytes);
}
