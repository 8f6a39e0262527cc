// How figures come on, change and go.

import { easeOut } from "#client/canvas/Effects.ts";
import type { Point } from "#minefield/grid.ts";
import { WHITE } from "../color.ts";
import { ENTRANCE_MS, EXIT_MS, TRANSFORM_MS } from "../timing.ts";
import type { Moment } from "./Moment.ts";
import { along, easeInOut, overshoot, progress, swell } from "./motion.ts";
import type { Puppet } from "./Puppet.ts";
import { dust, quake } from "./reactions.ts";

const POP_UP_MS = 340;
const VANISH_MS = 200;
const STEPS = 4;

/** It springs up from the floor, as in a pop-up book. */
export function popUp(moment: Moment, on: Puppet): void {
  on.entersAt = moment.time;
  moment.pose(on, POP_UP_MS, (t, pose) => {
    pose.grow += (overshoot(t) - 1) * 0.5;
    pose.stretch += (overshoot(t) - 1) * 0.9;
    if (on.place.actor.role === "summon" || on.place.actor.role === "foe") pose.flash += (1 - t) ** 2;
  });
  dust(moment, on.feet, 5);
}

/** How far it is from the wing behind it. */
function wayOff({ layout }: Moment, { place }: Puppet): number {
  return (place.facing > 0 ? place.x : layout.box.width - place.x) + place.width * 0.8;
}

/** It throws itself into its cast, and the floor shakes. */
function roar(moment: Moment, on: Puppet, ms: number): void {
  moment.pose(on, ms, (t, pose) => {
    pose.cast += overshoot(progress(t, 0, 0.3)) * (1 - easeInOut(progress(t, 0.55, 1)));
  });
  moment.ripple(on.place.actor.color, on.feet, (on.side * 2.4) / moment.unit);
  moment.shake(0.04, 380);
}

/** A boss strides in from the wing. */
export function walkOn(moment: Moment, on: Puppet): void {
  const { facing, height } = on.place;
  const [distance, walk] = [wayOff(moment, on), ENTRANCE_MS * 0.7];
  const behind = (t: number): number => -facing * distance * (1 - t) ** 1.4;
  moment.pose(on, walk, (t, pose) => {
    pose.x += behind(t);
    pose.y -= Math.abs(swell(t * STEPS)) * height * 0.025;
    pose.stride += swell(t * STEPS) * 16;
    pose.lean += swell(t * STEPS) * 1.2;
  });
  for (let step = 1; step < STEPS; step++) {
    const footfall = moment.after((walk * step) / STEPS);
    footfall.shake(0.018, 180);
    dust(footfall, { x: on.feet.x + behind(step / STEPS), y: on.feet.y }, 5);
  }
  roar(moment.after(walk), on, ENTRANCE_MS * 0.55);
}

/** A boss sinks and shudders as light breaks out of it, and rises as its next figure. */
export function transform(moment: Moment, on: Puppet): void {
  const { chest, side } = on;
  const { color } = on.place.actor;
  const [after, size] = [moment.after(TRANSFORM_MS), side / moment.unit];
  on.transformsAt = after.time;
  moment.dim(TRANSFORM_MS + 700, 0.7);
  moment.pose(on, TRANSFORM_MS, (t, pose) => {
    pose.flinch += easeOut(progress(t, 0, 0.2)) * (1 - t);
    pose.yield += easeInOut(t) * 0.8;
    pose.x += Math.sin(t * 70) * t * side * 0.015;
    pose.flash += t ** 3;
  });
  moment.rays(TRANSFORM_MS + 500, color, chest, side * 1.1);
  moment.spray(chest, {
    shape: "streak",
    color,
    count: 22,
    size: 0.3,
    reach: size,
    inward: true,
    over: TRANSFORM_MS - 350,
    ms: 350,
  });
  after.pose(on, 520, (t, pose) => {
    pose.flash += (1 - t) ** 2;
    pose.stretch += swell(easeOut(t)) * 0.05;
  });
  after.pop("glow", WHITE, chest, size * 1.8, { ms: 300 });
  after.pop("ring", color, chest, size * 2.2, { ms: 520 });
  after.spray(chest, {
    shape: "shard",
    color,
    count: 30,
    size: 0.26,
    reach: size * 1.1,
    scatter: size * 0.3,
    fall: 0.7,
    spin: 500,
    ms: 900,
  });
  roar(after, on, 1000);
  quake(after);
}

/** It burns away from the top, in sparks of its own colour. */
function burn(moment: Moment, on: Puppet, ms: number): void {
  const { x, y, width, height, actor } = on.place;
  on.goneAt = moment.time + ms;
  moment.pose(on, ms, (t, pose) => {
    pose.dissolve = t;
  });
  const edge = (t: number): Point => along({ x, y: y - height * 0.8 }, on.feet, t);
  const sparks = {
    shape: "star",
    color: actor.color,
    count: 26,
    size: 0.1,
    reach: 0.2,
    fall: -0.6,
    spin: 180,
  } as const;
  moment.spray(edge, { ...sparks, scatter: (width * 0.35) / moment.unit, over: ms * 0.8 });
}

function fall(moment: Moment, on: Puppet): void {
  moment.pose(on, EXIT_MS, (t, pose) => {
    const sunk = progress(t, 0.12, 0.4) ** 2;
    pose.flinch += Math.min(1, t * 12) * (1 - sunk);
    pose.yield += sunk;
    pose.stretch -= swell(progress(t, 0.36, 0.55)) * 0.07;
  });
  dust(moment.after(EXIT_MS * 0.38), on.feet, 8);
  burn(moment.after(EXIT_MS * 0.45), on, EXIT_MS * 0.55);
}

function flee(moment: Moment, on: Puppet): void {
  const { facing, height } = on.place;
  const distance = wayOff(moment, on);
  on.goneAt = moment.time + EXIT_MS;
  moment.pose(on, EXIT_MS, (t, pose) => {
    const run = progress(t, 0.2, 1);
    pose.turn = easeInOut(progress(t, 0, 0.2));
    pose.flee += easeOut(progress(t, 0.05, 0.3));
    pose.stride += swell(run * 7) * 24;
    pose.x -= facing * distance * run ** 1.7;
    pose.y -= (swell(progress(t, 0, 0.2)) * 0.1 + Math.abs(swell(run * 7)) * 0.04) * height;
  });
  dust(moment.after(EXIT_MS * 0.2), on.feet, 8);
}

export const EXITS = {
  fall,
  flee,
  fade: (moment: Moment, on: Puppet): void => burn(moment, on, EXIT_MS * 0.6),
};

/** For one who is dropped from the cast with no cue. */
export function vanish(moment: Moment, on: Puppet): void {
  on.goneAt = moment.time + VANISH_MS;
  moment.pose(on, VANISH_MS, (t, pose) => {
    pose.stretch -= t * t * 0.9;
    pose.grow -= t * t * 0.5;
  });
}
