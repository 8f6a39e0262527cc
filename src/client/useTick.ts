import { useReducer } from "react";

/** Renders again on demand, for a screen that shows something React cannot watch, such as a clock. */
export function useTick(): [ticks: number, tick: () => void] {
  return useReducer((ticks: number) => ticks + 1, 0);
}
