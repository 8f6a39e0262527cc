/** Runs a task once the next frame is drawn. A hidden tab has none until it is shown. */
export function afterFrame(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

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
