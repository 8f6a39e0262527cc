import { clamp } from "#kernel/numbers.ts";
import type { Rect } from "#minefield/grid.ts";
import { overlap } from "../cast/rig.ts";
import { type ActorSpot, chestOf, type Layout } from "./layout.ts";
import type { Beat } from "./script.ts";
import { schedule } from "./timing.ts";

/** It is fully readable for 900 ms of this. */
export const FLOAT_MS = 1150;
const STAGGER_MS = 110;
const steps = (most: number): number[] => Array.from({ length: 2 * most + 1 }, (_, step) => step - most);
/** Where a float looks for room, in steps, nearest first. Far to the side it looks like a neighbour's. */
const SPOTS = steps(8)
  .flatMap((across) => steps(14).map((down) => ({ across, down, distance: Math.hypot(1.5 * across, down) })))
  .sort((a, b) => a.distance - b.distance);

export interface Float {
  key: number;
  text: string;
  color: string;
  /** Its middle. */
  x: number;
  y: number;
  width: number;
  fontSize: number;
  /** When it was made, and how long after that it shows. */
  made: number;
  delay: number;
}

export function endOf(float: Float): number {
  return float.made + float.delay + FLOAT_MS;
}

function rectOf({ x, y, width, fontSize }: Float): Rect {
  return { x: x - width / 2, y: y - fontSize / 2, width, height: fontSize };
}

/** All that it covers as it swells and rises, by the `float` keyframes. */
function pathOf({ x, y, width, fontSize }: Float): Rect {
  return { x: x - width * 0.6, y: y - fontSize * 0.9, width: width * 1.2, height: fontSize * 1.5 };
}

/** Whether it stays on the stage, and off every face. */
export function isClear(float: Float, { box, places }: Layout): boolean {
  const path = pathOf(float);
  const isInside =
    path.x >= 0 && path.y >= 0 && path.x + path.width <= box.width && path.y + path.height <= box.height;
  return isInside && !places.some(({ face }) => overlap(path, face));
}

/** The nearest clear spot that is on no plate and no other float. With no room left, the oldest give way. */
function findSpot(
  float: Float,
  place: ActorSpot,
  layout: Layout,
  others: readonly Float[],
): Float | undefined {
  const { x, y } = chestOf(place);
  const edge = float.width * 0.6 + 1;
  // At the back of the body, so that the blow can be seen to land, unless a neighbour stands close.
  const back = Math.min(place.width * 0.45, Math.max(0, place.column - float.width) / 2);
  const from = clamp(x - place.facing * back, edge, layout.box.width - edge);
  const step = Math.max(float.fontSize * 0.52, layout.unit * 0.12);
  const spot = { ...float };
  let best: { spot: Float; cost: number } | undefined;
  for (const { across, down } of SPOTS) {
    spot.x = from + across * step;
    spot.y = y + down * step;
    if (!isClear(spot, layout)) continue;
    const rect = rectOf(spot);
    let cost = spot.y > place.y || layout.places.some(({ sign }) => overlap(rect, sign)) ? 1 : 0;
    for (const other of others) if (overlap(rect, rectOf(other))) cost = Math.max(cost, endOf(other));
    if (cost === 0) return spot;
    if (!best || cost < best.cost) best = { spot: { ...spot }, cost };
  }
  return best?.spot;
}

/** Adds a beat's floats to those still showing, each in the nearest spot where it covers no face and no other. */
export function addFloats(showing: readonly Float[], beat: Beat, layout: Layout, now: number): Float[] {
  let floats = showing.filter((float) => endOf(float) > now);
  let key = Math.max(0, ...showing.map((float) => float.key)) + 1;
  const counts = new Map<string, number>();
  const { rem, width } = layout.box;
  const numberSize = clamp(layout.unit * 0.28, 1.375 * rem, 3.25 * rem);
  for (const { cue, at } of schedule(beat)) {
    const place = cue.type === "float" && layout.places.find(({ actor }) => actor.id === cue.on);
    if (!place) continue;
    const earlier = counts.get(`${cue.on} ${at}`) ?? 0;
    counts.set(`${cue.on} ${at}`, earlier + 1);
    const { text, color } = cue;
    const ems = text.length * 0.7 + 0.2;
    const wanted = Math.max(0.85 * rem, numberSize * (text.length > 4 ? 0.5 : 1)) * (cue.big ? 1.35 : 1);
    const fontSize = Math.min(wanted, (width * 0.6) / ems);
    const delay = at + earlier * STAGGER_MS;
    const float = { key: key++, text, color, x: 0, y: 0, width: fontSize * ems, fontSize, made: now, delay };
    const others = floats.filter((other) => endOf(other) > now + delay);
    // Among two ranks of faces, a long word may find room only in smaller letters.
    const smaller = { ...float, width: float.width * 0.65, fontSize: fontSize * 0.65 };
    const spot = findSpot(float, place, layout, others) ?? findSpot(smaller, place, layout, others);
    if (!spot) continue;
    const covered = others.filter((other) => overlap(rectOf(spot), rectOf(other)));
    floats = [...floats.filter((other) => !covered.includes(other)), spot];
  }
  return floats;
}
