import { type ReactNode, useLayoutEffect, useRef } from "react";
import { resolve } from "./colour.ts";
import styles from "./Stage.module.css";
import { paintScenery } from "./scenery/paint.ts";
import type { Setting } from "./script.ts";
import type { Size } from "./useSize.ts";

/** The room behind the actors. It is painted again only when its values or its size change. */
export function Backdrop({
  setting,
  size,
  ground,
}: {
  setting: Setting;
  size: Size;
  ground: number;
}): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const { scenery, room, time } = setting;
  const { wall, ground: floor, light } = setting.palette;
  const { width, height, ratio } = size;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const palette = { wall: resolve(wall), ground: resolve(floor), light: resolve(light) };
    const paint = (): void => {
      canvas.width = Math.ceil(width * ratio);
      canvas.height = Math.ceil(height * ratio);
      paintScenery(canvas, { scenery, room, time, palette }, ground * ratio);
    };
    paint();
    canvas.addEventListener("contextrestored", paint);
    return () => canvas.removeEventListener("contextrestored", paint);
  }, [scenery, room, time, wall, floor, light, width, height, ratio, ground]);
  return <canvas ref={ref} className={styles.layer} />;
}
