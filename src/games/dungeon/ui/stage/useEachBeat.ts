import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Beat } from "./script.ts";

const seen = new WeakSet<Beat>();

/** Plays each beat once. A stage that mounts on a beat that an earlier one showed does not repeat it. */
export function useEachBeat(beat: Beat | undefined, onBeat: (beat: Beat) => void): void {
  const last = useRef(beat && seen.has(beat) ? beat : undefined);
  const play = useEffectEvent(onBeat);
  useLayoutEffect(() => {
    if (beat && beat !== last.current) play(beat);
    last.current = beat;
  }, [beat]);
  useEffect(() => {
    if (beat) seen.add(beat);
  }, [beat]);
}
