import { type ReactNode, useEffect, useState } from "react";
import { Dialog } from "#client/design/Dialog.tsx";
import { toast } from "#client/design/toasts.ts";
import { formatRecord } from "#client/format.ts";
import type { Refusal } from "#kernel/refusal.ts";
import { countOf } from "#kernel/words.ts";
import { describeSpec } from "#minefield/boardSpec.ts";
import styles from "./FileList.module.css";
import type { FileSummary } from "./file.worker.ts";
import { readFile } from "./readFile.ts";

const MOST_FILES = 2000;
/** The list is drawn again no more often than this while it fills. */
const REDRAW_MS = 250;
const WORDS = { position: "Position", layout: "Layout", won: "Won", lost: "Lost", unfinished: "Unfinished" };

interface ListedFile {
  file: File;
  /** Undefined until it has been read. */
  summary: FileSummary | Refusal | undefined;
}

/** Reads files one after another, and keeps only a summary of each. */
export function useFileList(): [ListedFile[], (files: File[]) => void] {
  const [files, setFiles] = useState<File[]>([]);
  const [summaries, setSummaries] = useState<(FileSummary | Refusal)[]>([]);
  useEffect(() => {
    let wanted = true;
    async function readAll(): Promise<void> {
      const read: (FileSummary | Refusal)[] = [];
      let drawnAt = performance.now();
      for (const file of files) {
        read.push(await readFile("summarise", file));
        if (!wanted) return;
        if (read.length < files.length && performance.now() - drawnAt < REDRAW_MS) continue;
        drawnAt = performance.now();
        setSummaries([...read]);
      }
    }
    void readAll();
    return () => {
      wanted = false;
    };
  }, [files]);

  function list(picked: File[]): void {
    if (picked.length > MOST_FILES)
      toast(`Only the first ${countOf(MOST_FILES, "file")} are listed.`, "warning");
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    setFiles(picked.toSorted((one, other) => compare(one.name, other.name)).slice(0, MOST_FILES));
    setSummaries([]);
  }
  return [files.map((file, nth) => ({ file, summary: summaries[nth] })), list];
}

interface FileListProps {
  listed: ListedFile[];
  onOpen(file: File): void;
  onClose(): void;
}

export function FileList({ listed, onOpen, onClose }: FileListProps): ReactNode {
  return (
    <Dialog title={countOf(listed.length, "file")} onClose={onClose}>
      <ul className={styles.files}>
        {listed.map(({ file, summary }, nth) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: Files from two folders can share a name, and the order is fixed.
          <li key={nth}>
            {summary && "refused" in summary ? (
              <p className={styles.refused}>
                <bdi translate="no">{file.name}</bdi> <small>{summary.reason}</small>
              </p>
            ) : (
              <button type="button" onClick={() => onOpen(file)}>
                <bdi translate="no">{file.name}</bdi>{" "}
                <small>{summary ? describe(summary) : "Reading…"}</small>
                {summary?.game && (
                  <b translate="no" data-result={summary.game.result}>
                    {formatRecord(summary.game.ms)}
                  </b>
                )}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function describe({ kind, spec, game }: FileSummary): string {
  const rates = game?.rates;
  return [
    WORDS[game?.result ?? (kind as "position" | "layout")],
    describeSpec(spec),
    ...(game ? [`3BV ${game.threeBV}`] : []),
    ...(rates
      ? [`${rates.threeBVPerSecond.toFixed(2)} 3BV/s`, `${Math.round(rates.efficiency * 100)}% efficient`]
      : []),
  ].join(" · ");
}
