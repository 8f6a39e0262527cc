import help from "icon:lucide/circle-question-mark";
import { type ReactNode, useState } from "react";
import { useShortcuts } from "../useShortcuts.ts";
import { IconButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import styles from "./KeysButton.module.css";

export interface KeyGroup {
  title: string;
  /** What to press, and what it does. */
  rows: readonly (readonly [string, string])[];
}

/** The `?` button, with its sheet of controls. */
export function KeysButton({ groups, onOpen }: { groups: readonly KeyGroup[]; onOpen?(): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const show = (): void => {
    onOpen?.();
    setOpen(true);
  };
  useShortcuts({ "?": show });
  return (
    <>
      <IconButton tone="quiet" icon={help} label="Controls" shortcut="?" onClick={show} />
      {open && (
        <Dialog title="Controls" onClose={() => setOpen(false)}>
          {groups.map(({ title, rows }) => (
            <section key={title} className={styles.group}>
              <h3>{title}</h3>
              <dl>
                {rows.map(([keys, action]) => (
                  <div key={keys}>
                    <dt>
                      <kbd>{keys}</kbd>
                    </dt>
                    <dd>{action}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
