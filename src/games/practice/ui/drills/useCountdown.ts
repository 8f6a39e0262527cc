import { useEffect, useState, useSyncExternalStore } from "react";
import { useTickAfter } from "#client/useTick.ts";
import { Stopwatch } from "#minefield/stopwatch.ts";

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** What is left of `allowedMs`. It runs down while it is `wanted` and the page can be seen, and wakes once a second. */
export function useCountdown(allowedMs: number, wanted: boolean): number {
  const [stopwatch] = useState(() => new Stopwatch(0));
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const leftMs = Math.max(0, allowedMs - stopwatch.read(performance.now()));
  const isRunning = wanted && !isHidden && leftMs > 0;
  useEffect(() => {
    if (!isRunning) return;
    stopwatch.start(performance.now());
    return () => stopwatch.stop(performance.now());
  }, [stopwatch, isRunning]);
  useTickAfter(isRunning ? leftMs % 1000 || 1000 : null);
  return leftMs;
}
