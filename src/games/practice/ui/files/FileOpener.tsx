import folder from "icon:lucide/folder-open";
import list from "icon:lucide/list";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { FileButton } from "#client/design/FileButton.tsx";
import { FileDrop } from "#client/design/FileDrop.tsx";
import { RefusalDialog } from "#client/design/RefusalDialog.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { clearToasts, toast } from "#client/design/toasts.ts";
import type { Refusal } from "#kernel/refusal.ts";
import type { PackedFile } from "#minefield/files/packed.ts";
import { FILE_PATH, PRACTICE_PATH } from "../paths.ts";
import styles from "../Tools.module.css";
import { Tool } from "../Tools.tsx";
import { carry } from "./carried.ts";
import { FileList, useFileList } from "./FileList.tsx";
import { readFile } from "./readFile.ts";

/** From this size on, reading takes long enough to need a word. */
const SLOW_BYTES = 1_000_000;

const KINDS = "a .mine or .mbf board, or .avf, .rmv, .mvf, .evf or .rawvf replays";

interface Opener {
  open(first: File, all: File[]): void;
  /** Shows again the files that were opened together, if any were. */
  showList?: (() => void) | undefined;
  /** A file is being read, or a list of files or a refusal is in front of the game. */
  busy: boolean;
}

export const OpenerContext = createContext<Opener>({ open() {}, busy: false });

/** Opens files that are dropped anywhere, or picked by an `OpenButton`. A bad one changes nothing. */
export function FileOpener({ children }: { children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [opening, setOpening] = useState<{ picked: File; fault?: string }>();
  const [listed, listFiles] = useFileList();
  const [showsList, setShowsList] = useState(false);

  function open(first: File, all: File[]): void {
    setOpening(all.length === 1 ? { picked: first } : undefined);
    setShowsList(all.length > 1);
    if (all.length > 1) listFiles(all);
  }
  const showList = listed.length > 0 ? () => setShowsList(true) : undefined;

  const onRead = useEffectEvent((picked: File, file: PackedFile | Refusal) => {
    clearToasts();
    if ("refused" in file) return setOpening({ picked, fault: file.reason });
    setOpening(undefined);
    const path = file.kind === "layout" ? PRACTICE_PATH : FILE_PATH;
    void navigate(path, { state: carry(picked.name, file), replace: path === pathname });
  });
  useEffect(() => {
    if (!opening || opening.fault) return;
    const { picked } = opening;
    // Another file, or leaving Practice, takes the place of this one.
    let wanted = true;
    if (picked.size > SLOW_BYTES) toast(`Reading ${picked.name}…`);
    void readFile("read", picked).then((file) => wanted && onRead(picked, file));
    return () => {
      wanted = false;
    };
  }, [opening]);

  return (
    <OpenerContext value={{ open, showList, busy: opening !== undefined || showsList }}>
      {children}
      <FileDrop onFile={open}>Drop {KINDS}</FileDrop>
      {showsList && (
        <FileList listed={listed} onOpen={(file) => open(file, [file])} onClose={() => setShowsList(false)} />
      )}
      {opening?.fault && (
        <RefusalDialog file={opening.picked} reason={opening.fault} onClose={() => setOpening(undefined)} />
      )}
    </OpenerContext>
  );
}

/** In a top bar it is `quiet`: an icon like those beside it. */
export function OpenButton({ quiet, onPick }: { quiet?: boolean; onPick?(): void }): ReactNode {
  const { open, showList } = use(OpenerContext);
  const look = quiet ? ({ tone: "quiet", className: styles.icon } as const) : {};
  return (
    <>
      <Tooltip tip={`Open ${KINDS}. A drop on the page does so too`}>
        <FileButton {...look} icon={folder} multiple onFile={open} onClickCapture={onPick}>
          <span>Open</span>
        </FileButton>
      </Tooltip>
      {showList && (
        <Tool {...look} icon={list} tip="The files that you opened together" onClick={showList}>
          Files
        </Tool>
      )}
    </>
  );
}
