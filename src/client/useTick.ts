import { useEffect, useReducer } from "react";

/** Renders again on demand, for a screen that shows something React cannot watch, such as a clock. */
export function useTick(): [ticks: number, tick: () => void] {
  return useReducer((ticks: number) => ticks + 1, 0);
}

/** Renders again `ms` after each render, or not at all for null. A clock passes the time until its text changes. */
export function useTickAfter(ms: number | null): void {
  const [, tick] = useTick();
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(tick, ms);
    return () => clearTimeout(timer);
  });
}
