/** Long enough for the next frame to be drawn. Unlike a frame, a timer also comes in a hidden tab. */
export const FRAME_MS = 20;

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reducedMotion.matches;
}

export function usesTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** How much larger than usual the interface is drawn, as on a 4K screen or with a larger default font. */
export function interfaceScale(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}
