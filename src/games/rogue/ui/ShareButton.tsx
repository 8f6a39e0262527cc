import share from "icon:lucide/share-2";
import { type ReactNode, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import type { Recording } from "../rules/runFile.ts";
import styles from "./ShareButton.module.css";
import { useLateParts } from "./useLateParts.ts";

/** Shows the seed, and opens the ways to pass the run on. */
export function ShareButton({ recording }: { recording: Recording }): ReactNode {
  const [open, setOpen] = useState(false);
  const late = useLateParts(false);

  return (
    <>
      <Button
        tone="quiet"
        icon={share}
        className={styles.seed}
        aria-label={`Share seed ${recording.seed}`}
        onClick={() => setOpen(true)}
      >
        <bdi translate="no">{recording.seed}</bdi>
      </Button>
      {open && late && <late.ShareDialog recording={recording} onClose={() => setOpen(false)} />}
    </>
  );
}
