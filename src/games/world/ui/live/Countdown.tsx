import type { ReactNode } from "react";
import { formatClock } from "#client/format.ts";
import { useTickAfter } from "#client/useTick.ts";

/** Wakes only as each second turns, and changes nothing but its own text. */
export function Countdown({ to }: { to: number }): ReactNode {
  const leftMs = Math.max(0, to - Date.now());
  useTickAfter(leftMs % 1000 || 1000);
  return formatClock(leftMs + 999);
}
