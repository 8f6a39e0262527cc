import { easeOut } from "#client/canvas/Effects.ts";
import type { Element } from "#games/dungeon/rules/content/vocabulary.ts";
import type { Point } from "#minefield/grid.ts";
import type { PoseName } from "../../cast/rig.ts";
import { colorOf, matter } from "./elements.ts";
import type { Moment, Spray } from "./Moment.ts";
import { along, bearing, easeInOut, overshoot, progress } from "./motion.ts";
import type { Puppet } from "./Puppet.ts";

/** An `act` cue, with its actors found and its times worked out. */
export interface Action {
  start: Moment;
  impact: Moment;
  /** Milliseconds from the start to the impact, and from there to being at rest again. */
  lead: number;
  recovery: number;
  by: Puppet;
  /** Never empty: an action on nobody is on the one who takes it. */
  targets: readonly Puppet[];
  elements: readonly [Element, ...Element[]];
  /** Of the first element. */
  color: string;
  tier: number;
  /** 1 for a plain action, and more with tier and overcharge. */
  power: number;
}

export type Choreography = (action: Action) => void;

/**
 * Draws back, and snaps into a pose at `release`, a share of the lead. It goes a little too far, holds the pose
 * through the impact, and eases out of it.
 */
export function gesture(
  { start, by, lead, recovery }: Action,
  into: PoseName,
  { release = 1, drawBack = 1, weight = 1 } = {},
): void {
  const snap = lead * (release - 0.16);
  start.pose(by, lead + recovery, (t, pose) => {
    const ms = t * (lead + recovery);
    const thrown = overshoot(progress(ms, snap, snap + lead * 0.42));
    pose.windup += drawBack * easeOut(progress(ms, 0, snap * 0.7)) * Math.max(0, 1 - thrown);
    pose[into] += weight * thrown * (1 - easeInOut(progress(ms, lead + recovery * 0.4, lead + recovery)));
  });
}

/** Sprays each of an action's elements, sharing the particles between them. */
export function sprayMatter(
  moment: Moment,
  { elements, power }: Action,
  source: Point | ((t: number) => Point),
  spray: Partial<Spray> & Pick<Spray, "count" | "reach">,
): void {
  const count = (spray.count * power * power) / elements.length;
  for (const element of elements) moment.spray(source, { ...matter(element), ...spray, count });
}

interface Flight {
  from: Point;
  to: Point;
  ms: number;
  /** How high it arcs, and how large it is, in units. */
  arc: number;
  size: number;
}

/** A missile in the element's shape, with a tail. */
export function hurl(moment: Moment, element: Element, { from, to, ms, arc, size }: Flight): void {
  const { shape, spin = 0 } = matter(element);
  const color = colorOf(element);
  const path = (t: number): Point => along(from, to, t, arc * moment.unit);
  const width = size * moment.unit;
  moment.spray(path, { ...matter(element), count: 30 * size, size: 0.13, reach: 0.2, over: ms, ms: 320 });
  moment.draw(ms, (t, pen) => {
    for (let back = 6; back >= 0; back--) {
      const tail = path(Math.max(0, t - back * 0.035));
      pen.stamp("glow", color, { ...tail, size: width * (1.1 - back * 0.13), opacity: 0.5 });
    }
    // A flame's tip trails behind it.
    const heading = bearing(path(t - 0.01), path(t)) + (shape === "flame" ? 180 : 0);
    pen.stamp(shape, color, { ...path(t), size: width, angle: spin > 100 ? t * 900 : heading });
  });
}
