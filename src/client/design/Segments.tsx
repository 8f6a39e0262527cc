import type { ReactNode } from "react";
import styles from "./Segments.module.css";
import { Tooltip } from "./Tooltip.tsx";

interface SegmentsProps {
  label: string;
  segments: readonly { name: string; tip?: string; chosen: boolean; choose(): void }[];
}

/** One of a few. They are buttons and not radios, since an arrow key must not throw a game away. */
export function Segments({ label, segments }: SegmentsProps): ReactNode {
  return (
    <fieldset className={styles.segments} aria-label={label}>
      {segments.map(({ name, tip, chosen, choose }) => {
        const button = (
          <button key={name} type="button" aria-pressed={chosen} onClick={choose}>
            {name}
          </button>
        );
        return tip ? (
          <Tooltip key={name} tip={tip}>
            {button}
          </Tooltip>
        ) : (
          button
        );
      })}
    </fieldset>
  );
}
