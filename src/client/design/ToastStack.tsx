import info from "icon:lucide/info";
import warning from "icon:lucide/triangle-exclamation-point";
import triumph from "icon:lucide/trophy";
import type { ReactNode } from "react";
import { useStore } from "../store.ts";
import { Icon } from "./Icon.tsx";
import styles from "./ToastStack.module.css";
import { toasts } from "./toasts.ts";

const ICONS = { info, warning, triumph };

export function ToastStack(): ReactNode {
  return (
    <div className={styles.stack} aria-live="polite">
      {useStore(toasts).map(({ text, tone }) => (
        <p key={text} data-tone={tone}>
          <Icon icon={ICONS[tone]} />
          {text}
        </p>
      ))}
    </div>
  );
}
