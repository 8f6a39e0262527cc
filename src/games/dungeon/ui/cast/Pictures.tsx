// Figures as still pictures. All are decoration: what they stand in must carry the name.

import { type CSSProperties, type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useSize } from "#client/canvas/useSize.ts";
import { classes } from "#client/design/classes.ts";
import type { Rect } from "#minefield/grid.ts";
import { useDrawing } from "./drawings.ts";
import styles from "./Pictures.module.css";
import type { Drawing } from "./readFigure.ts";
import { faceIn, type PoseName } from "./rig.ts";
import { extentOf, requestStill } from "./stills.ts";

interface Props {
  /** The name of a file in `figures/`. */
  figure: string;
  pose?: PoseName | undefined;
  /** Faces left, as a foe does. */
  mirrored?: boolean | undefined;
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

/** Sizes are rounded up to steps of about a fifth, so that resizing a window paints few pictures. */
function stepUp(scale: number): number {
  return 2 ** (Math.ceil(Math.log2(scale) * 4) / 4);
}

/** It keeps one picture until the next is painted, so each figure needs a `key` of its own. */
function Picture(props: Props & { crop(drawing: Drawing, pose: PoseName | undefined): Rect }): ReactNode {
  const { figure, pose, mirrored = false, className, style, crop } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const drawing = useDrawing(figure);
  const view = useMemo(() => drawing && crop(drawing, pose), [crop, drawing, pose]);
  const scale =
    size && view && stepUp(size.ratio * Math.max(size.width / view.width, size.height / view.height));

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !drawing || !view || !scale) return;
    return requestStill({ drawing, pose, mirrored, view, scale }, (picture) => {
      Object.assign(element, { width: picture.width, height: picture.height });
      element.getContext("2d")?.drawImage(picture, 0, 0);
      element.dataset.figure = drawing.id;
    });
  }, [drawing, pose, mirrored, view, scale]);

  return (
    <span className={classes(styles.picture, className)} style={style} aria-hidden>
      <canvas ref={canvas} width={1} height={1} className={classes(mirrored && styles.mirrored)} />
    </span>
  );
}

/** The whole figure, as large as fits its box, which is one em square unless a class says otherwise. */
export function StillFigure({ className, ...props }: Props): ReactNode {
  return (
    <Picture key={props.figure} {...props} className={classes(styles.whole, className)} crop={extentOf} />
  );
}

/** The face in an arched frame, one em high. */
export function Portrait({
  className,
  color,
  ...props
}: Omit<Props, "style"> & { color: string }): ReactNode {
  const style = { "--tint": color } as CSSProperties;
  return (
    <Picture
      key={props.figure}
      {...props}
      className={classes(styles.portrait, className)}
      style={style}
      crop={faceIn}
    />
  );
}

const wholeCanvas = ({ canvas }: Drawing): Rect => canvas;

/** An ending's scene, as wide as its parent. */
export function EndingPicture({
  ending,
  className,
}: { ending: string } & Pick<Props, "className">): ReactNode {
  return (
    <Picture key={ending} figure={ending} className={classes(styles.ending, className)} crop={wholeCanvas} />
  );
}
