import stopwatch from "icon:fluent-emoji-flat/stopwatch";
import flag from "icon:fluent-emoji-flat/triangular-flag";
import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatClock } from "#client/format.ts";
import { usePart } from "#client/store.ts";
import { useTickAfter } from "#client/useTick.ts";
import styles from "./Counters.module.css";
import type { PlaySession } from "./PlaySession.ts";

interface CountersProps {
  minesLeft: ReactNode;
  clock: ReactNode;
  clockTip?: string;
}

export function Counters({
  minesLeft,
  clock,
  clockTip = "Time in play. It stops when you pause or leave.",
}: CountersProps): ReactNode {
  return (
    <>
      <Explained className={styles.counter} tip="Mines, less the flags that you have placed">
        <Icon icon={flag} />
        <span className="spoken">Mines left</span> <span translate="no">{minesLeft}</span>
      </Explained>
      <Explained className={styles.counter} tip={clockTip}>
        <Icon icon={stopwatch} />
        <span className="spoken">Time</span> <span translate="no">{clock}</span>
      </Explained>
    </>
  );
}

export function MinesLeft({ session }: { session: PlaySession }): ReactNode {
  return usePart(session.view, ({ minesLeft }) => minesLeft);
}

/** Wakes only as each second turns, and changes nothing but its own text. */
export function Clock({ session }: { session: PlaySession }): ReactNode {
  const running = usePart(session.view, ({ phase, paused }) => phase === "playing" && !paused);
  const elapsedMs = session.elapsedMs();
  useTickAfter(running ? 1000 - (elapsedMs % 1000) : null);
  return formatClock(elapsedMs);
}
