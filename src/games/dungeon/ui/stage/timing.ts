import { type Actor, type Beat, type Cue, IMPACT } from "./script.ts";

/** How long a fall or a flight takes. */
export const EXIT_MS = 520;

/** When the blow lands, in milliseconds from the start of the beat. */
export function impactOf({ cues, ms }: Beat): number {
  return cues.some((cue) => cue.type === "act") ? ms * IMPACT : 0;
}

/** How long a reflected blow takes to come back: never too short to see. */
export function bounceOf({ ms }: Beat): number {
  return Math.min(260, Math.max(130, ms * 0.3));
}

/** When each cue starts. What a reflection does to its mark waits until it has come back. */
export function schedule(beat: Beat): { cue: Cue; at: number }[] {
  const reflectedTo = new Set<string>();
  let landing = 0;
  return beat.cues.map((cue) => {
    if (cue.type === "act") {
      landing = impactOf(beat);
      return { cue, at: 0 };
    }
    if (cue.type === "reflect") reflectedTo.add(cue.to);
    return { cue, at: landing + ("on" in cue && reflectedTo.has(cue.on) ? bounceOf(beat) : 0) };
  });
}

/** When each actor who falls or flees in this beat starts to go. */
export function exitsOf(beat: Beat | undefined): Map<string, number> {
  return new Map(
    (beat ? schedule(beat) : []).flatMap(({ cue, at }) =>
      cue.type === "fall" || cue.type === "flee" ? [[cue.on, at]] : [],
    ),
  );
}

/** The cast, with those who are on their way out still where they stood before. */
export function withLeavers(
  cast: readonly Actor[],
  before: readonly Actor[],
  leaving: (id: string) => boolean,
): readonly Actor[] {
  const all = [...cast];
  let next = 0;
  for (const actor of before) {
    const index = all.findIndex(({ id }) => id === actor.id);
    if (index >= 0) next = index + 1;
    else if (leaving(actor.id)) all.splice(next++, 0, actor);
  }
  return all;
}
