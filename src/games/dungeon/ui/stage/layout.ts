import { clamp } from "#kernel/numbers.ts";
import type { Point, Rect } from "#minefield/grid.ts";
import { around, cornersOf, faceIn, middleOf, overlap, padded, type Rig } from "../cast/rig.ts";
import type { Actor } from "./script.ts";

/** The stage's box in CSS pixels, and which plates it must leave room for. */
interface Box {
  width: number;
  height: number;
  rem: number;
  above: boolean;
  below: boolean;
}

/** Where a figure stands: `x` is its middle and `y` the ground under it. */
interface Footing extends Point {
  rig: Rig;
  /** Pixels to a unit of its drawing. It is the same for everyone, so all keep their true sizes. */
  scale: number;
  /** 1 faces right. */
  facing: 1 | -1;
}

type Rank = "front" | "back";

export interface ActorSpot extends Footing {
  actor: Actor;
  width: number;
  height: number;
  /** The width of its plates. */
  column: number;
  face: Rect;
  /** In two ranks, both plates go under the front one and over the back one, to cover nobody. */
  rank: Rank | undefined;
  /** The room kept for the plate above it. `beside` a figure too tall for that, it is in front of the face. */
  sign: Rect & { beside: boolean };
}

export interface Layout {
  box: Box;
  /** Nearly the height of the hero, by which effects are sized. */
  unit: number;
  /** From left to right. */
  places: readonly ActorSpot[];
}

const ABOVE_REM = 2.25;
const BAR_REM = 1.25;
/** A bar, a name and two rows of chips. */
const BELOW_REM = 4.75;
/** A narrow stage has no room for chips, which the screen lists elsewhere. */
const NARROW = { widthRem: 32, belowRem: 3.25 };
/** A narrow stage with this much height has a back rank, this share of the way up. It must make figures larger by `gain`. */
const BACK_RANK = { leastRem: 15, rise: 0.3, gain: 1.12 };
const PLATE_REM = { wanted: 10.5, widest: 17 };

// These lengths are in the units of the drawings.
const HERO_HEIGHT = 366;
/** Anyone taller may fill the stage to its top. */
const TOWERING = 450;
const LEAST_COLUMN = 230;
const SUMMON_COLUMN = 150;
const BETWEEN_SIDES = 90;
/** How far every other figure of a crowd stands back. */
const STEP_BACK = 30;

/** Keeps the place of a figure that has not arrived. */
const STAND_IN: Rig = {
  parts: [],
  poses: {},
  ground: 380,
  bounds: { x: 60, y: 50, width: 280, height: 330 },
  face: { x: 140, y: 60, width: 128, height: 144 },
};

/** The line on which everyone stands. It ignores the cast, so that the scenery never moves. */
export function groundOf(box: Box): number {
  const { width, height, rem } = box;
  if (!box.below) return height * 0.9;
  const below = width < NARROW.widthRem * rem ? NARROW.belowRem : BELOW_REM;
  return Math.max(height * 0.55, height - below * rem);
}

/** How far above the ground a back rank would stand, or 0 where there can be none. */
function riseOf(box: Box): number {
  const ground = groundOf(box);
  const isTall = box.width < NARROW.widthRem * box.rem && ground >= BACK_RANK.leastRem * box.rem;
  return box.below && isTall ? ground * BACK_RANK.rise : 0;
}

/** The line that the scenery is painted for, which leaves floor for a back rank to stand on. */
export function sceneryGroundOf(box: Box): number {
  return groundOf(box) - riseOf(box) * 0.8;
}

/** Where a point of a drawing is on the stage. */
export function onStage({ x, y, rig, scale, facing }: Footing, point: Point): Point {
  return {
    x: x + facing * (point.x - middleOf(rig.bounds).x) * scale,
    y: y + (point.y - rig.ground) * scale,
  };
}

export function rectOnStage(footing: Footing, rect: Rect): Rect {
  return around(cornersOf(rect).map((corner) => onStage(footing, corner)));
}

/** The middle of the body, where blows land. */
export function chestOf(place: ActorSpot): Point {
  const { face, bounds } = place.rig;
  const [head, whole] = [middleOf(face), middleOf(bounds)];
  return onStage(place, {
    x: (head.x + 2 * whole.x) / 3,
    y: head.y * 0.58 + (bounds.y + bounds.height) * 0.42,
  });
}

/** From back to front: the towering, the summons, and then outwards, so that a tail hides no neighbour's face. */
export function depthOf({ actor, rig, x, facing, rank }: ActorSpot, { box }: Layout): number {
  const isBehind = rank ? rank === "back" : heightOf(rig) > TOWERING;
  const row = isBehind ? 0 : actor.role === "summon" ? 1 : 2;
  return row + (facing > 0 ? 1 - x / box.width : x / box.width);
}

function heightOf({ ground, bounds }: Rig): number {
  return ground - bounds.y;
}

/** One of a side. Its `column` and the `middle` of that, from the side's start, are in the units of the drawings. */
interface Member {
  actor: Actor;
  rig: Rig;
  rank: Rank | undefined;
  column: number;
  middle: number;
}

/** How far over the ground a head in the back rank may reach, under its plates. */
function headroomOf(box: Box): number {
  return groundOf(box) - (ABOVE_REM + BAR_REM) * box.rem;
}

/** The largest scale at which the stage is tall enough for everyone. */
function scaleForHeight(box: Box, members: readonly Member[]): number {
  const ground = groundOf(box);
  const fits = members.map(({ rig, rank }) => {
    const height = heightOf(rig);
    // The towering can be seen over the front rank without standing so far back.
    if (rank === "back") return (headroomOf(box) - riseOf(box) * (height > TOWERING ? 0.4 : 1)) / height;
    const kept = box.above && height <= TOWERING ? ABOVE_REM * box.rem : box.height * 0.025;
    return Math.max(1, ground - kept) / (height + STEP_BACK / 2);
  });
  return Math.min((ground * 0.72) / HERO_HEIGHT, ...fits);
}

function signOf(box: Box, place: Omit<ActorSpot, "sign">, faces: readonly Rect[]): ActorSpot["sign"] {
  const { x, y, column, face, actor, rank } = place;
  const size = { width: column, height: ABOVE_REM * box.rem };
  if (rank) {
    const bottom = rank === "back" ? y - place.height - BAR_REM * box.rem : box.height;
    return { ...size, x: x - column / 2, y: bottom - size.height, beside: false };
  }
  const top = y - place.height + (actor.stance === "yield" ? place.height * 0.15 : 0);
  if (top >= size.height - 1) {
    const sign = { ...size, x: x - column / 2, y: top - size.height, beside: false };
    // In a crowd it rises clear of a taller neighbour's face, of which the middle is what matters.
    for (const other of faces.map((crop) => padded(crop, -crop.width * 0.2)))
      if (overlap(sign, other) && other.y >= sign.height) sign.y = other.y - sign.height;
    return sign;
  }
  // Only those on the right are ever so tall.
  const width = Math.min(column, Math.floor(face.x));
  return {
    ...size,
    width,
    x: Math.floor(face.x) - width,
    y: Math.max(box.rem / 2, face.y - size.height / 2),
    beside: true,
  };
}

/** A side from left to right. In two ranks they alternate, with the hero in front and the tallest foe behind. */
function lineUp(actors: readonly Actor[], rigs: ReadonlyMap<string, Rig>, inRanks: boolean): Member[] {
  const rigOf = ({ figure }: Actor): Rig => rigs.get(figure) ?? STAND_IN;
  const heights = actors.map((actor) => heightOf(rigOf(actor)));
  const behind =
    actors[0]?.role === "hero" || actors.length < 2 ? 1 : heights.indexOf(Math.max(...heights)) % 2;
  const line: Member[] = [];
  for (const [index, actor] of actors.entries()) {
    const rig = rigOf(actor);
    // Figures are thin at their edges, so neighbours may overlap a little.
    const column = actor.role === "summon" ? SUMMON_COLUMN : Math.max(LEAST_COLUMN, rig.bounds.width * 0.8);
    const rank = inRanks ? (index % 2 === behind ? "back" : "front") : undefined;
    const clearOf = (other: Member): number =>
      other.middle + (other.column + column) / (other.rank === rank ? 2 : 4);
    line.push({ actor, rig, rank, column, middle: Math.max(column / 2, ...line.map(clearOf)) });
  }
  return line;
}

function arrange(box: Box, cast: readonly Actor[], rigs: ReadonlyMap<string, Rig>, inRanks: boolean): Layout {
  const side = (...roles: Actor["role"][]): Member[] =>
    lineUp(
      roles.flatMap((role) => cast.filter((actor) => actor.role === role)),
      rigs,
      inRanks,
    );
  const [left, right] = [side("hero", "summon"), side("foe", "prop", "bystander")];
  const lengthOf = (line: Member[]): number =>
    Math.max(0, ...line.map(({ middle, column }) => middle + column / 2));

  // A crowd overlaps more, before it shrinks.
  const squeeze = clamp(1 + (cast.length - 3) * 0.08, 1, 1.3);
  const halfOf = ({ rig }: Member): number => (rig.bounds.width * squeeze) / 2;
  const [first] = left;
  const leftEdge = first ? Math.max(0, halfOf(first) - first.middle) + 6 : 0;
  const overhangs = right.map((member) => member.middle + halfOf(member) - lengthOf(right));
  const rightEdge = right.length > 0 ? Math.max(0, ...overhangs) + 6 : 0;
  // An empty side still counts, so that a hero alone keeps to the left.
  const length = leftEdge + lengthOf(left) + BETWEEN_SIDES + (lengthOf(right) || LEAST_COLUMN) + rightEdge;
  const tightest = box.width / length;
  const scale = Math.min(tightest * squeeze, scaleForHeight(box, [...left, ...right]));
  const pitch = Math.min(
    tightest,
    Math.max(scale * 1.3, box.below ? (PLATE_REM.wanted * box.rem) / LEAST_COLUMN : 0),
  );
  const margin = (box.width - pitch * length) * 0.24;

  const stand = (line: Member[], start: number, towards: 1 | -1) =>
    line.map(({ actor, rig, rank, column, middle }, index) => {
      const facing = actor.role === "prop" ? 1 : towards;
      const stepsBack =
        !rank && line.length > (towards > 0 ? 1 : 2) && index % 2 === 1 && heightOf(rig) <= TOWERING;
      const backRise = Math.min(riseOf(box), headroomOf(box) - heightOf(rig) * scale);
      const rise = rank === "back" ? backRise : stepsBack ? STEP_BACK * scale : 0;
      const footing = { x: start + middle * pitch, y: groundOf(box) - rise, rig, scale, facing };
      return {
        ...footing,
        actor,
        rank,
        width: rig.bounds.width * scale,
        height: heightOf(rig) * scale,
        column: Math.min(column * pitch * 0.96, PLATE_REM.widest * box.rem),
        face: rectOnStage(footing, faceIn(rig, actor.stance)),
      };
    });
  const places = [
    ...stand(left, margin + leftEdge * pitch, 1),
    ...stand(right, box.width - margin - (rightEdge + lengthOf(right)) * pitch, -1),
  ];
  const faces = places.map(({ face }) => face);
  return {
    box,
    unit: HERO_HEIGHT * 0.72 * scale,
    places: places.map((place) => ({ ...place, sign: signOf(box, place, faces) })),
  };
}

/** The hero and the summons stand left, and face everyone else. A crowd on a narrow stage stands in two ranks. */
export function layOut(box: Box, cast: readonly Actor[], rigs: ReadonlyMap<string, Rig>): Layout {
  const inLine = arrange(box, cast, rigs, false);
  if (cast.length < 4 || riseOf(box) === 0) return inLine;
  const inRanks = arrange(box, cast, rigs, true);
  return inRanks.unit > inLine.unit * BACK_RANK.gain ? inRanks : inLine;
}
