import flag from "icon:fluent-emoji-flat/triangular-flag";
import type { CSSProperties, ReactNode } from "react";
import { createPortal } from "react-dom";
import { Icon } from "#client/design/Icon.tsx";
import { type Store, useStore } from "#client/store.ts";
import { clamp } from "#kernel/numbers.ts";
import styles from "./TouchNote.module.css";

const WORDS = {
  flag: "Let go to flag",
  unflag: "Let go to lift the flag",
  reveal: "Let go to open",
  doubt: "Tap quicker to open, or hold longer to flag",
};

export interface Note {
  kind: keyof typeof WORDS;
  /** The cell's place in the window. */
  rect: DOMRect;
}

/** A few words above a finger, clear of the cell that it hides. */
export function TouchNote({ note }: { note: Store<Note | null> }): ReactNode {
  const shown = useStore(note);
  if (!shown) return null;
  const { kind, rect } = shown;
  const across = (rect.x + rect.width / 2) / window.innerWidth;
  const place = { "--across": clamp(across, 0, 1), "--down": `${rect.y}px` } as CSSProperties;
  return createPortal(
    <p key={kind} className={styles.note} style={place} role="alert">
      {kind.endsWith("flag") && <Icon icon={flag} />}
      {WORDS[kind]}
    </p>,
    document.body,
  );
}
