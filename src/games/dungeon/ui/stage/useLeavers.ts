import { useEffect, useState } from "react";
import type { Actor, Beat } from "./script.ts";
import { EXIT_MS, exitsOf, withLeavers } from "./timing.ts";

/** The cast, and those who leave in this beat until they have gone, so that nobody closes ranks early. */
export function useLeavers(cast: readonly Actor[], beat: Beat | undefined): readonly Actor[] {
  const [finished, setFinished] = useState<Beat>();
  const [before, setBefore] = useState(cast);
  const exits = exitsOf(beat === finished ? undefined : beat);
  const shown = withLeavers(cast, before, (id) => exits.has(id));
  if (shown.length !== before.length || shown.some(({ id }, index) => id !== before[index]?.id)) {
    setBefore(shown);
  }

  useEffect(() => {
    const starts = [...exitsOf(beat).values()];
    if (starts.length === 0) return;
    const timer = setTimeout(() => setFinished(beat), Math.max(...starts) + EXIT_MS * 0.7);
    return () => clearTimeout(timer);
  }, [beat]);
  return shown;
}
