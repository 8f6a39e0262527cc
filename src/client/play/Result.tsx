import film from "icon:lucide/clapperboard";
import { createContext, type ReactNode, use } from "react";
import { IconButton } from "../design/Button.tsx";
import { Figures } from "./Figures.tsx";
import type { ShownStatistics } from "./PlaySession.ts";
import styles from "./Result.module.css";

interface ResultProps {
  won: boolean;
  title: string;
  detail: ReactNode;
  statistics: ShownStatistics | null;
  /** The buttons that lead on. */
  children: ReactNode;
}

/** Opens the replay of the game that a result is about, once there is one. */
export const WatchContext = createContext<(() => void) | undefined>(undefined);

export function Result({ won, title, detail, statistics, children }: ResultProps): ReactNode {
  const watch = use(WatchContext);
  return (
    <section className={styles.result} data-won={won} aria-label="Result">
      <div className={styles.verdict}>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {statistics && <Figures statistics={statistics} />}
      <div className={styles.actions}>
        {children}
        {watch && (
          <IconButton
            className={styles.watch}
            icon={film}
            label="Watch the replay"
            shortcut="W"
            onClick={watch}
          />
        )}
      </div>
    </section>
  );
}
