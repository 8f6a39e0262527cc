import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Bill, Theatre } from "./live/Theatre.ts";
import styles from "./Stage.module.css";
import { useEachBeat } from "./useEachBeat.ts";

/** The figures and their effects, drawn by KAPLAY. */
export function LiveCast({ theatre, bill }: { theatre: Theatre; bill: Bill }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? theatre.attach(host.current) : undefined), [theatre]);
  useLayoutEffect(() => theatre.show(bill), [theatre, bill]);
  useEachBeat(bill.beat, (beat) => theatre.play(beat));
  return <div ref={host} className={styles.layer} aria-hidden />;
}
