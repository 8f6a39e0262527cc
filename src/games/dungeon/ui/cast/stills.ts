import type { Rect } from "#minefield/grid.ts";
import { FINISHED, paint, REVERSED_LETTERING, viewBoxOf } from "./finish.ts";
import type { Drawing } from "./readFigure.ts";
import { around, cornersOf, type PoseName, placed, placeParts } from "./rig.ts";

/** A figure in one pose, cropped to `view`, with `scale` pixels to a unit. */
interface Still {
  drawing: Drawing;
  pose: PoseName | undefined;
  mirrored: boolean;
  view: Rect;
  scale: number;
}

/** About 32 MB. The same few pictures are shown in room after room. */
const PIXELS_KEPT = 8_000_000;
const painted = new Map<string, HTMLCanvasElement>();

/** Holds all of a figure in a pose, with its outline and its glow. */
export function extentOf(drawing: Drawing, pose: PoseName | undefined): Rect {
  const placementOf = placeParts(drawing, pose && drawing.poses[pose]);
  return around(
    drawing.layers.flatMap(({ part, bounds }) =>
      cornersOf(bounds).map((corner) => placed(corner, placementOf(part))),
    ),
  );
}

function styleOf({ parts, poses }: Drawing, pose: PoseName | undefined): string {
  const angles = (pose && poses[pose]) ?? {};
  const turns = parts
    .filter(({ id }) => angles[id])
    .map(
      ({ id, origin }) =>
        `#${id} { transform: rotate(${angles[id]}deg); transform-origin: ${origin.x}px ${origin.y}px }`,
    );
  if (angles.drop) turns.push(`#figure { transform: translateY(${angles.drop}px) }`);
  return `${FINISHED}<style>${turns.join(" ")}</style>`;
}

function keep(key: string, picture: HTMLCanvasElement): void {
  painted.delete(key);
  painted.set(key, picture);
  let pixels = 0;
  for (const [other, { width, height }] of [...painted].reverse()) {
    pixels += width * height;
    if (pixels > PIXELS_KEPT) painted.delete(other);
  }
}

/** Hands over the picture, at once if it was painted lately. Returns a function that calls the order off. */
export function requestStill(
  { drawing, pose, mirrored, view, scale }: Still,
  onPainted: (picture: HTMLCanvasElement) => void,
): () => void {
  const key = `${drawing.id} ${pose} ${mirrored} ${viewBoxOf(view)} ${scale}`;
  let wanted = true;
  const deliver = (picture: HTMLCanvasElement): void => {
    keep(key, picture);
    if (wanted) onPainted(picture);
  };
  const known = painted.get(key);
  if (known) deliver(known);
  else {
    const style = styleOf(drawing, pose) + (mirrored ? REVERSED_LETTERING : "");
    paint(style + drawing.markup, view, scale).then(deliver, (error: unknown) =>
      console.warn(`The figure ${drawing.id} could not be painted.`, error),
    );
  }
  return () => {
    wanted = false;
  };
}
