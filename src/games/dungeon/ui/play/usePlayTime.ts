import { useCallback, useEffect, useRef } from "react";

/** Gives a function that answers how long the tab has been in view since it was last called, in ms. */
export function usePlayTime(): () => number {
  const clock = useRef({ banked: 0, since: performance.now() });
  useEffect(() => {
    const onChange = (): void => {
      const now = performance.now();
      if (document.hidden) clock.current.banked += now - clock.current.since;
      clock.current.since = now;
    };
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);

  return useCallback(() => {
    const { banked, since } = clock.current;
    clock.current = { banked: 0, since: performance.now() };
    return Math.round(banked + clock.current.since - since);
  }, []);
}
