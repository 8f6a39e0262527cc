import { type RefObject, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { interfaceScale } from "../device.ts";

export interface ElementSize {
  width: number;
  height: number;
  rem: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

/** The size of an element, known before it is first painted. Nothing while it is hidden. */
export function useSize(ref: RefObject<HTMLElement | null>): ElementSize | undefined {
  const [size, setSize] = useState<ElementSize>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const next = { width, height, rem: 16 * interfaceScale(), ratio: devicePixelRatio };
      setSize((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const unmounted = new AbortController();
    // Moving to a sharper screen resizes nothing.
    const watchRatio = (): void => {
      measure();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
        once: true,
        signal: unmounted.signal,
      });
    };
    watchRatio();
    const resizes = new ResizeObserver(() => flushSync(measure));
    resizes.observe(element);
    return () => {
      unmounted.abort();
      resizes.disconnect();
    };
  }, [ref]);
  return size && size.width > 0 && size.height > 0 ? size : undefined;
}
