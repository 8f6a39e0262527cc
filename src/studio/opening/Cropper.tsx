import { type CSSProperties, type ReactNode, useState } from "react";
import { type PercentCrop, ReactCrop } from "react-image-crop";
import type { Rect } from "#minefield/grid.ts";
import "react-image-crop/dist/ReactCrop.css";
import { classes } from "#client/design/classes.ts";
import parts from "../parts.module.css";
import styles from "./Cropper.module.css";
import type { PictureFacts } from "./picture.worker.ts";

const WHOLE: PercentCrop = { unit: "%", x: 0, y: 0, width: 100, height: 100 };

/** The picture, with a frame to drag around the part that matters. A click takes the whole of it again. */
export function Cropper({
  picture,
  onFrame,
}: {
  picture: PictureFacts;
  onFrame(frame: Rect | null): void;
}): ReactNode {
  const [crop, setCrop] = useState(WHOLE);

  function settle({ x, y, width, height }: PercentCrop): void {
    const across = (percent: number): number => Math.round((percent * picture.width) / 100);
    const down = (percent: number): number => Math.round((percent * picture.height) / 100);
    const frame = {
      x: across(x),
      y: down(y),
      width: across(x + width) - across(x),
      height: down(y + height) - down(y),
    };
    const isEmpty = frame.width === 0 || frame.height === 0;
    if (isEmpty) setCrop(WHOLE);
    onFrame(isEmpty ? null : frame);
  }

  return (
    <div
      className={classes(parts.still, styles.cropper)}
      style={{ "--aspect": picture.width / picture.height } as CSSProperties}
      data-whole={crop === WHOLE}
    >
      <ReactCrop
        className="ReactCrop--no-animate"
        crop={crop}
        onChange={(_, next) => setCrop(next)}
        onComplete={(_, next) => settle(next)}
      >
        <img src={picture.image} alt="What was opened" draggable={false} data-native={picture.native} />
      </ReactCrop>
    </div>
  );
}
