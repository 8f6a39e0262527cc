import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon, type IconData } from "#client/design/Icon.tsx";
import { useShortcuts } from "#client/useShortcuts.ts";
import styles from "./Callout.module.css";

interface CalloutProps {
  icon: IconData;
  title: string;
  /** A boss's picture, which takes the icon's place. */
  portrait?: string;
  onClose(): void;
  children: ReactNode;
}

/** A few words that play goes on around. */
export function Callout({ icon, title, portrait, onClose, children }: CalloutProps): ReactNode {
  useShortcuts({ g: onClose });
  return (
    <div className={styles.callout} role="note" aria-label={title} aria-live="polite">
      {portrait ? <img src={portrait} alt="" /> : <Icon icon={icon} />}
      <b>{title}</b> <p>{children}</p>
      <Button shortcut="G" onClick={onClose}>
        Got it
      </Button>
    </div>
  );
}
