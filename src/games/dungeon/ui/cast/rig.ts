// A figure's parts, and where a pose puts them. Lengths are in the units of its drawing, which faces right.
import type { Point, Rect } from "#minefield/grid.ts";

export const FIGHTING_POSES = ["windup", "strike", "cast", "flinch", "yield", "flee"] as const;
export const POSES = [...FIGHTING_POSES, "talk"] as const;
export type PoseName = (typeof POSES)[number];

/** Degrees clockwise by part, and under `drop`, how far the whole figure is lowered. */
export type Angles = Readonly<Record<string, number>>;

export interface Part {
  id: string;
  /** The part that carries it, which comes before it in the rig. */
  parent: string | undefined;
  /** Its `transform-origin` as written, and where that lies in the drawing. */
  origin: Point;
  pivot: Point;
  /** It lies in a mirrored group, and so turns the other way. */
  mirrored: boolean;
  bounds: Rect;
}

export interface Rig {
  parts: readonly Part[];
  poses: Partial<Record<PoseName, Angles>>;
  /** The line on which it stands, or over which it hovers. */
  ground: number;
  bounds: Rect;
  /** The portrait's crop. */
  face: Rect;
}

/** A turn about the origin, and then a shift. */
export interface Placement extends Point {
  degrees: number;
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function padded({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function around(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function placed({ x, y }: Point, by: Placement): Point {
  const radians = (by.degrees * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return { x: x * cos - y * sin + by.x, y: x * sin + y * cos + by.y };
}

/** Gives where each part is in a pose. What belongs to no part only drops. */
export function placeParts({ parts }: Rig, angles: Angles = {}): (part: string | undefined) => Placement {
  const whole = { x: 0, y: angles.drop ?? 0, degrees: 0 };
  const placements = new Map<string | undefined, Placement>();
  for (const { id, parent, pivot, mirrored } of parts) {
    const carrier = placements.get(parent) ?? whole;
    const degrees = carrier.degrees + (angles[id] ?? 0) * (mirrored ? -1 : 1);
    const [joint, turned] = [placed(pivot, carrier), placed(pivot, { x: 0, y: 0, degrees })];
    placements.set(id, { x: joint.x - turned.x, y: joint.y - turned.y, degrees });
  }
  return (part) => placements.get(part) ?? whole;
}

/** The portrait's crop, which follows the head into a pose. */
export function faceIn(rig: Rig, pose: PoseName | undefined): Rect {
  const head = rig.parts.some(({ id }) => id === "head") ? "head" : "body";
  const { x, y } = placed(middleOf(rig.face), placeParts(rig, pose && rig.poses[pose])(head));
  return { ...rig.face, x: x - rig.face.width / 2, y: y - rig.face.height / 2 };
}
