/**
 * A canvas's 2D context, drawn by the processor. These pictures are thousands of small shapes painted once,
 * for which a graphics card gains little and an emulated one is many times slower.
 */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no 2D canvas.");
  return context;
}

/** A blank canvas off the screen. */
export function surface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return contextOf(canvas);
}
