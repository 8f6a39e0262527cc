import { easeOut } from "#client/canvas/Effects.ts";
import type { Element } from "#games/dungeon/rules/content/vocabulary.ts";
import type { Point } from "#minefield/grid.ts";
import { BLACK, WHITE } from "../color.ts";
import type { Moment, Spray } from "./Moment.ts";
import { along, between, fade, towards } from "./motion.ts";
import type { Puppet } from "./Puppet.ts";

export function colorOf(element: Element): string {
  return `var(--element-${element})`;
}

/** The shape of an element's particles, and how they move. */
const MATTER: Record<Element, Pick<Spray, "shape" | "size" | "fall" | "spin" | "sway">> = {
  physical: { shape: "streak", size: 0.22, fall: 0.2 },
  force: { shape: "rune", size: 0.14, spin: 0 },
  fire: { shape: "flame", size: 0.2, fall: -0.55, spin: 16, sway: 0.03 },
  frost: { shape: "shard", size: 0.19, fall: 0.2 },
  venom: { shape: "drop", size: 0.14, fall: 0.6 },
  storm: { shape: "zigzag", size: 0.19, spin: 60, sway: 0.07 },
  life: { shape: "leaf", size: 0.16, fall: -0.2, spin: 300, sway: 0.14 },
  shadow: { shape: "wisp", size: 0.17, fall: -0.1, spin: 520 },
};

export function matter(element: Element): Omit<Spray, "count" | "reach"> {
  return { ...MATTER[element], color: colorOf(element) };
}

function jagged(from: Point, to: Point, steps: number, stray: number): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) =>
    towards(along(from, to, step / steps), between(0, 360), step % steps === 0 ? 0 : stray),
  );
}

/** A forked bolt, which jumps once to a new path. */
export function lightning(moment: Moment, from: Point, to: Point, color: string, ms = 260): void {
  const { unit } = moment;
  const strokes = [0, 1].map(() => {
    const trunk = jagged(from, to, 9, unit * 0.11);
    const forks = trunk
      .filter((_, step) => step % 3 === 2)
      .map((root) =>
        jagged(root, towards(along(root, to, 0.3), between(0, 360), unit * 0.35), 3, unit * 0.06),
      );
    return { trunk, forks };
  });
  moment.draw(ms, (t, pen) => {
    const { trunk = [], forks = [] } = strokes[Math.floor(t * 2)] ?? {};
    pen.line(trunk, color, unit * 0.055, fade(t));
    for (const fork of forks) pen.line(fork, color, unit * 0.028, fade(t));
  });
}

/** A row of spikes that thrust up from the floor. */
export function spikes(moment: Moment, on: Puppet, color: string, power: number): void {
  const { feet } = on;
  moment.draw(560, (t, pen) => {
    for (const slot of [-2, 2, -1, 1, 0]) {
      const size = moment.unit * power * (0.62 - Math.abs(slot) * 0.11) * easeOut(Math.min(1, t * 6));
      const root = { x: feet.x + slot * on.place.width * 0.15, y: feet.y };
      pen.stamp("spike", color, {
        ...towards(root, slot * 15, size / 2),
        size,
        angle: slot * 15,
        opacity: fade(t),
      });
    }
  });
}

/** `power` is about 1 for an ordinary hit. */
type Eruption = (moment: Moment, on: Puppet, color: string, power: number) => void;

const ERUPTIONS: Record<Element, Eruption> = {
  physical(moment, { chest }, color, power) {
    moment.pop("star", WHITE, chest, 0.55 * power, { ms: 150, angle: between(10, 80) });
    moment.spray(chest, { ...matter("physical"), color, count: 10 * power, reach: 0.8 * power, ms: 340 });
  },
  force(moment, { chest }, color, power) {
    for (const wave of [0, 1, 2])
      moment.after(wave * 70).pop("ring", color, chest, (1.3 - wave * 0.3) * power);
    moment.spray(chest, { ...matter("force"), count: 8 * power, reach: 0.75 * power });
  },
  fire(moment, { chest, feet }, color, power) {
    const flames = { ...matter("fire"), fan: 60, scatter: 0.28, over: 220 };
    moment.spray(along(chest, feet, 0.5), {
      ...flames,
      color: "var(--cell-challenge)",
      size: 0.42 * power,
      count: 6,
      reach: 0.3,
    });
    moment.spray(along(chest, feet, 0.4), { ...flames, size: 0.32 * power, count: 11 * power, reach: 0.4 });
    moment.spray(chest, {
      shape: "star",
      color,
      size: 0.06,
      count: 8 * power,
      reach: 0.7,
      fall: -0.5,
      ms: 700,
    });
  },
  frost(moment, on, color, power) {
    spikes(moment, on, color, power);
    moment.spray(on.chest, { ...matter("frost"), count: 7 * power, reach: 0.8 * power, ms: 380 });
    moment.spray(on.chest, {
      shape: "flake",
      color,
      size: 0.15,
      count: 5 * power,
      reach: 0.6,
      fall: 0.25,
      spin: 140,
      ms: 760,
    });
  },
  venom(moment, { chest, feet }, color, power) {
    moment.spray(chest, { ...matter("venom"), count: 12 * power, reach: 0.55 * power, fan: 200, ms: 620 });
    moment.spray(chest, {
      shape: "bubble",
      color,
      size: 0.12,
      count: 7 * power,
      reach: 0.1,
      scatter: 0.35,
      fall: -0.5,
      sway: 0.05,
      spin: 0,
      over: 260,
      ms: 600,
    });
    moment.after(120).pop("glow", color, feet, power, { aspect: 0.2, ms: 700 });
  },
  storm(moment, { chest, feet }, color, power) {
    if (power >= 1) lightning(moment, { x: chest.x + between(-0.4, 0.4) * moment.unit, y: 0 }, feet, color);
    const side = (angle: number): Point => towards(chest, angle, moment.unit * 0.4);
    lightning(moment.after(80), side(between(240, 300)), side(between(60, 120)), color, 200);
    moment.spray(chest, { ...matter("storm"), count: 6 * power, reach: 0.7 * power, ms: 320 });
  },
  life(moment, { chest, feet }, color, power) {
    moment.ripple(color, feet, 1.3 * power);
    moment.spray(along(chest, feet, 0.6), {
      ...matter("life"),
      count: 14 * power,
      reach: 0.9,
      fan: 80,
      scatter: 0.25,
      over: 160,
      ms: 680,
    });
  },
  shadow(moment, { chest }, color, power) {
    moment.draw(460, (t, pen) => {
      const size = moment.unit * power * (1 - t * t * 0.8);
      pen.stamp("glow", BLACK, { ...chest, size: size * 1.2, opacity: fade(t) });
      for (const turn of [0, 90, 180, 270]) {
        const angle = turn + t * 420;
        const arm = { ...towards(chest, angle, size * 0.26), size: size * 0.6, angle: angle + 30 };
        pen.stamp("swipe", color, { ...arm, opacity: fade(t) });
      }
    });
    moment.spray(chest, { ...matter("shadow"), count: 8 * power, reach: 0.95 * power, inward: true });
  },
};

/** What an element does to the one it lands on. */
export function erupt(moment: Moment, on: Puppet, element: Element, power: number): void {
  moment.pop("glow", colorOf(element), on.chest, 1.2 * power, { opacity: 0.55 });
  ERUPTIONS[element](moment, on, colorOf(element), power);
}
