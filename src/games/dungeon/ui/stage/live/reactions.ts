import type { Element } from "#games/dungeon/rules/content/vocabulary.ts";
import type { Point } from "#minefield/grid.ts";
import { WHITE } from "../color.ts";
import type { Cue } from "../script.ts";
import { hurl } from "./action.ts";
import { colorOf, erupt, matter, spikes } from "./elements.ts";
import type { Moment } from "./Moment.ts";
import { along, between, easeInOut, fade, progress, swell } from "./motion.ts";
import type { Puppet } from "./Puppet.ts";

const GLASS = "var(--crystal)";
const POWER = { glancing: 0.3, tick: 0.55, solid: 1, heavy: 1.35 };

export function dust(moment: Moment, at: Point, count: number): void {
  moment.spray(at, {
    shape: "glow",
    color: "var(--text-muted)",
    count,
    size: 0.26,
    reach: 0.2,
    fan: 180,
    scatter: 0.2,
    opacity: 0.3,
  });
}

export function hit(moment: Moment, on: Puppet, { element, weight }: Extract<Cue, { type: "hit" }>): void {
  const power = POWER[weight];
  const { facing } = on.place;
  const knock = weight === "tick" ? 0 : power;
  moment.pose(on, 480, (t, pose) => {
    const reel = Math.min(1, t * 10) * (1 - easeInOut(progress(t, 0.35, 1)));
    pose.flinch += reel * Math.min(1, power);
    pose.x += moment.unit * (Math.sin(t * 40) * 0.012 * (1 - t) - facing * reel * 0.13 * knock);
    // A thing with no poses can only rock.
    pose.lean -= reel * knock * (on.place.rig.poses.flinch ? 1.5 : 9);
    pose.flash += Math.min(0.75, power) * fade(progress(t, 0, 0.18));
  });
  if (weight === "glancing") {
    moment.pop("swipe", colorOf("physical"), on.front, 0.6, { angle: facing * 90, aspect: 0.6 });
    moment.spray(on.front, {
      ...matter(element),
      size: 0.1,
      count: 7,
      reach: 0.6,
      aim: facing * 60,
      fan: 90,
      fall: 0.4,
    });
    return;
  }
  erupt(moment, on, element, power);
  if (knock)
    moment.pop("impact", colorOf(element), along(on.chest, on.front, 0.4), 0.62 * power, {
      ms: 240,
      angle: between(0, 90),
    });
  if (weight === "heavy") moment.shake(0.045);
}

export function reflect(moment: Moment, from: Puppet, to: Puppet, element: Element, ms: number): void {
  moment.draw(ms + 260, (t, pen) => {
    const mirror = { ...from.front, size: moment.unit * 0.5, aspect: 2.1, opacity: fade(t) };
    pen.stamp("glow", GLASS, { ...mirror, opacity: fade(t) * 0.6 });
    pen.stamp("facet", GLASS, mirror);
  });
  moment.pop("star", WHITE, from.front, 0.9, { ms: 220 });
  hurl(moment, element, { from: from.front, to: to.chest, ms, arc: 0.45, size: 0.36 });
}

export function spring(moment: Moment, on: Puppet, element: Element): void {
  spikes(moment, on, colorOf(element), 1.25);
  moment.ripple(colorOf(element), on.feet, 1.6);
  moment.spray(on.feet, { ...matter(element), count: 9, reach: 1, fan: 70 });
  moment.pose(on, 300, (t, pose) => {
    pose.y -= swell(t) * moment.unit * 0.2;
  });
}

export function drain(moment: Moment, from: Puppet, to: Puppet): void {
  const motes = Array.from({ length: 14 }, (_, index) => ({ delay: index * 0.03, arc: between(-0.25, 0.5) }));
  moment.draw(640, (whole, pen) => {
    for (const { delay, arc } of motes) {
      const t = progress(whole, delay, delay + 0.6);
      const mote = { ...along(from.chest, to.chest, t * t, arc * moment.unit), opacity: swell(t) * 3 };
      pen.stamp("glow", "var(--mana)", { ...mote, size: moment.unit * 0.2 });
      pen.stamp("star", "var(--insight)", { ...mote, size: moment.unit * 0.12 });
    }
  });
  moment.after(380).pop("glow", "var(--insight)", to.chest, 1, { opacity: 0.6 });
}

export function glow(moment: Moment, on: Puppet, color: string, drift: "up" | "down"): void {
  const up = drift === "up";
  const aura = (t: number): void =>
    moment.pen.stamp("glow", color, { ...on.chest, size: on.side * 1.2, opacity: swell(t) * 0.8 });
  moment.draw(560, aura, "back");
  moment.spray(along(on.chest, on.feet, up ? 0.4 : -0.5), {
    shape: "chevron",
    color,
    count: 7,
    size: 0.2,
    reach: 0.55,
    aim: up ? 0 : 180,
    fan: 0,
    scatter: 0.4,
    over: 200,
  });
}

export function burst(moment: Moment, { chest }: Puppet, color: string): void {
  moment.pop("glow", color, chest, 1.8, { opacity: 0.8 });
  moment.pop("ring", color, chest, 1.9, { ms: 420 });
  moment.pop("star", color, chest, 1.4, { angle: 45, ms: 240 });
  moment.spray(chest, { shape: "streak", color, count: 18, size: 0.3, reach: 1.3, ms: 420 });
  moment.shake(0.025);
}

export function shatter(moment: Moment, { chest, side }: Puppet): void {
  moment.pop("dome", WHITE, chest, (side * 1.5) / moment.unit, { ms: 200 });
  for (const shape of ["shard", "facet"] as const) {
    moment.spray(chest, {
      shape,
      color: GLASS,
      count: 11,
      size: 0.19,
      reach: 0.8,
      scatter: 0.5,
      fall: 0.6,
      spin: 400,
      ms: 680,
    });
  }
  moment.shake(0.025);
}

export function quake(moment: Moment): void {
  const ceiling = (): Point => ({ x: between(0, moment.layout.box.width), y: 0 });
  moment.shake(0.08, 620);
  moment.spray(ceiling, {
    shape: "rock",
    color: "var(--line-strong)",
    count: 26,
    size: 0.16,
    reach: 0,
    fall: 2,
    spin: 300,
    over: 380,
    ms: 680,
  });
  for (const { x, y } of moment.layout.places) dust(moment, { x, y }, 5);
}

/** The room dims while the mix gathers in its victim, and then it goes off. */
export function react(moment: Moment, on: Puppet, color: string, fuse: number): void {
  const { chest, side } = on;
  moment.dim(fuse + 480, 0.6);
  moment.rays(fuse + 360, color, chest, side * 0.9);
  moment.draw(fuse, (t, pen) => {
    pen.stamp("ring", color, { ...chest, size: side * 1.8 * (1 - t * t), opacity: t * 2 });
    pen.stamp("glow", color, { ...chest, size: side * 0.6 * t });
  });
  moment.pose(on, fuse, (t, pose) => {
    pose.x += Math.sin(t * 40) * t * moment.unit * 0.02;
    pose.flash += t * t * 0.5;
  });
  burst(moment.after(fuse), on, color);
  moment.after(fuse).pop("impact", color, chest, 1.15, { ms: 300 });
}

/** A speaker drops its gesture and makes it again. */
export function speak(moment: Moment, on: Puppet): void {
  moment.pose(on, 520, (t, pose) => {
    pose.hush += swell(progress(t, 0, 0.8)) * 0.7;
    pose.stretch += swell(t * 2) * -0.015;
  });
}
