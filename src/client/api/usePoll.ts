import { useEffect, useEffectEvent } from "react";

/** Asks now, at intervals and whenever `subject` changes, but never from a hidden tab. */
export function usePoll(ask: () => Promise<void>, everyMs: number, subject: string): void {
  // What is polled for is a nicety: after a failure it is simply asked for at the next interval.
  const poll = useEffectEvent(() => void (document.hidden || ask().catch(() => undefined)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new subject is the cue to ask at once
  useEffect(() => poll(), [subject]);
  useEffect(() => {
    const onTime = (): void => poll();
    const timer = setInterval(onTime, everyMs);
    document.addEventListener("visibilitychange", onTime);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onTime);
    };
  }, [everyMs]);
}
