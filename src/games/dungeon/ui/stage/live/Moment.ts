import { easeOut } from "#client/canvas/Effects.ts";
import type { Point } from "#minefield/grid.ts";
import { BLACK } from "../color.ts";
import type { Layout } from "../layout.ts";
import type { Shape } from "./artwork.ts";
import { along, bearing, between, fade, progress, swell, towards } from "./motion.ts";
import type { Pen } from "./Pen.ts";
import type { Pose, Puppet } from "./Puppet.ts";
import type { Layer, Timeline } from "./Timeline.ts";

/** A handful of particles. Lengths are in units, and angles in degrees from straight up. */
export interface Spray {
  shape: Shape;
  color: string;
  count: number;
  size: number;
  /** How far they are thrown, in which direction, and over how wide a fan. */
  reach: number;
  aim?: number;
  fan?: number;
  /** How far from the source they may start. */
  scatter?: number;
  /** How far they drop in their life, or rise if it is negative. */
  fall?: number;
  /** How far they turn. Without it they point the way they go. */
  spin?: number;
  sway?: number;
  opacity?: number;
  ms?: number;
  /** They start one after another over this time. */
  over?: number;
  inward?: boolean;
}

/** Effects on a very small stage are still drawn large enough to make out. */
const SMALLEST_UNIT = 80;

/** A point in time on the stage, at which effects can be set off. */
export class Moment {
  readonly pen: Pen;
  readonly layout: Layout;
  readonly time: number;
  readonly unit: number;
  readonly #timeline: Timeline;

  constructor(timeline: Timeline, pen: Pen, layout: Layout, time: number) {
    this.#timeline = timeline;
    this.pen = pen;
    this.layout = layout;
    this.time = time;
    this.unit = Math.max(SMALLEST_UNIT, layout.unit);
  }

  after(ms: number): Moment {
    return new Moment(this.#timeline, this.pen, this.layout, this.time + ms);
  }

  draw(ms: number, run: (t: number, pen: Pen) => void, layer: Layer = "front"): void {
    this.#timeline.add({ layer, start: this.time, ms, run: (t) => run(t, this.pen) });
  }

  pose(puppet: Puppet, ms: number, run: (t: number, pose: Pose) => void): void {
    this.draw(ms, (t) => run(t, puppet.pose), "pose");
  }

  shake(units: number, ms = 260): void {
    const jolt = (t: number, { offset }: Pen): void => {
      offset.x += Math.sin(t * 25) * units * this.unit * (1 - t);
      offset.y += Math.cos(t * 19) * units * this.unit * (1 - t) * 0.6;
    };
    this.draw(ms, jolt, "pose");
  }

  /** Darkens the room behind the figures. */
  dim(ms: number, depth: number): void {
    const { width, height } = this.layout.box;
    const all = { x: width / 2, y: height / 2, size: (width + height) * 4 };
    this.draw(
      ms,
      (t, pen) => pen.stamp("glow", BLACK, { ...all, opacity: Math.min(1, swell(t) * 2) * depth }),
      "back",
    );
  }

  /** Light that wheels behind the figures, `reach` pixels out from a point. */
  rays(ms: number, color: string, at: Point, reach: number): void {
    const wheel = (t: number, pen: Pen): void => {
      for (let ray = 0; ray < 12; ray++) {
        const [angle, size] = [ray * 30 + t * 50, reach * (ray % 2 ? 0.7 : 1)];
        const opacity = Math.min(0.65, swell(t) * 1.3);
        pen.stamp("streak", color, { ...towards(at, angle, size * 0.6), size, angle: angle + 180, opacity });
      }
    };
    this.draw(ms, wheel, "back");
  }

  /** One shape that bursts to `size` units and fades. */
  pop(
    shape: Shape,
    color: string,
    at: Point,
    size: number,
    { ms = 320, aspect = 1, angle = 0, opacity = 1 } = {},
  ): void {
    this.draw(ms, (t, pen) => {
      const grown = this.unit * size * (0.3 + 0.7 * easeOut(t));
      pen.stamp(shape, color, { ...at, size: grown, aspect, angle, opacity: opacity * (1 - t * t) });
    });
  }

  /** A ring that spreads over the floor. */
  ripple(color: string, at: Point, size: number): void {
    this.pop("ring", color, at, size, { aspect: 0.22, ms: 420 });
  }

  /** The source may move: it is then given how far through `over` each particle starts. */
  spray(source: Point | ((t: number) => Point), spray: Spray): void {
    const { shape, color, aim = 0, fan = 360, scatter = 0, fall = 0, sway = 0, spin, opacity = 1 } = spray;
    const { ms = 520, over = 0 } = spray;
    const { unit } = this;
    const count = Math.ceil(spray.count);
    const particles = Array.from({ length: count }, (_, index) => {
      const origin = typeof source === "function" ? source(index / count) : source;
      const from = towards(origin, between(0, 360), Math.sqrt(Math.random()) * scatter * unit);
      const to = towards(from, aim + between(-fan, fan) / 2, spray.reach * unit * between(0.45, 1));
      const start = (over * index) / count;
      const size = spray.size * unit * between(0.6, 1.2);
      return { from, to, size, start, end: start + ms * between(0.7, 1), twist: between(-1, 1) };
    });
    this.draw(over + ms, (whole, pen) => {
      for (const { from, to, size, start, end, twist } of particles) {
        const t = progress(whole * (over + ms), start, end);
        if (t === 0 || t === 1) continue;
        const at = (time: number): Point => {
          const { x, y } = along(from, to, spray.inward ? 1 - time * time : easeOut(time));
          return { x: x + Math.sin(time * 7 * twist) * sway * unit, y: y + fall * unit * time * time };
        };
        pen.stamp(shape, color, {
          ...at(t),
          size: size * Math.min(1, 0.4 + t * 5) * (shape === "glow" ? 0.7 + t * 0.5 : 1 - t * t * 0.6),
          angle: spin === undefined ? bearing(at(t - 0.02), at(t)) : spin * twist * (t + 0.5),
          opacity: opacity * fade(t),
        });
      }
    });
  }
}
