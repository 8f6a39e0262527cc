import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import type { ElementSize } from "#client/canvas/useSize.ts";
import { classes } from "#client/design/classes.ts";
import { resolve } from "./color.ts";
import styles from "./Stage.module.css";
import { PROPS } from "./scenery/order.ts";
import { requestScenery } from "./scenery/requestScenery.ts";
import type { Setting } from "./script.ts";

/** The room behind the actors. It is painted again only when its values or its size change. */
export function Backdrop({
  setting,
  size,
  ground,
}: {
  setting: Setting;
  size: ElementSize;
  ground: number;
}): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const { scenery, room, time } = setting;
  const { wall, ground: floor, light } = setting.palette;
  const { width, height, ratio } = size;
  // Size is no part of it: a picture of the right room is stretched until the next is ready.
  const subject = `${scenery} ${room} ${time}`;
  const [painted, setPainted] = useState<string>();

  useEffect(() => {
    const palette = { wall: resolve(wall), ground: resolve(floor), light: resolve(light) };
    const order = {
      setting: { scenery, room, time, palette },
      props: PROPS,
      width: Math.ceil(width * ratio),
      height: Math.ceil(height * ratio),
      ground: ground * ratio,
    };
    return requestScenery(order, (picture) => {
      ref.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
      setPainted(subject);
    });
  }, [subject, scenery, room, time, wall, floor, light, width, height, ratio, ground]);

  const wash = { "--wall": wall, "--ground": floor, "--ground-line": `${ground}px` } as CSSProperties;
  return (
    <div className={classes(styles.layer, styles.wash)} style={wash} data-painted={painted === subject}>
      <canvas ref={ref} />
    </div>
  );
}
