import { easeOut } from "#client/canvas/Effects.ts";
import { sum } from "#kernel/numbers.ts";
import type { Point } from "#minefield/grid.ts";
import type { Drawing } from "../../cast/readFigure.ts";
import { middleOf, POSES, placed, placeParts } from "../../cast/rig.ts";
import { BLACK, WHITE } from "../color.ts";
import { bubbleOf, handOf, trapsOf } from "../gear.ts";
import { type ActorSpot, chestOf, onStage } from "../layout.ts";
import type { Actor } from "../script.ts";
import type { Costume } from "./Costumes.ts";
import { lerp, overshoot, progress } from "./motion.ts";
import type { Pen } from "./Pen.ts";
import { blend, LooseParts, type Weights } from "./posing.ts";

/** How a figure departs from standing still in this frame. Effects add to it, so they can overlap. */
export interface Pose extends Point, Weights {
  /** Degrees towards the way it faces. */
  lean: number;
  /** Taller and thinner above 0. */
  stretch: number;
  grow: number;
  /** How far its legs swing, in degrees. */
  stride: number;
  /** From 0 to 1, at which it has dropped its stance, turned its back, gone all white, or burned away. */
  hush: number;
  turn: number;
  flash: number;
  dissolve: number;
}

const AT_REST: Pose = {
  ...{ x: 0, y: 0, lean: 0, stretch: 0, grow: 0, stride: 0, hush: 0, turn: 0, flash: 0, dissolve: 0 },
  ...{ windup: 0, strike: 0, cast: 0, flinch: 0, yield: 0, flee: 0, talk: 0 },
};
const SLIDE_MS = 320;
const CHANGE_MS = 360;
/** A longer wait for a frame is a rest, and no movement. */
const LONGEST_FRAME_MS = 100;

type Footing = Pick<ActorSpot, "x" | "y" | "scale">;

function looksOf({ stance, bubble, gleam, traps }: Actor): string {
  return [stance, bubble, gleam, traps].join("/");
}

/** An actor on the live stage, which eases from how it was to how it is. */
export class Puppet {
  place: ActorSpot;
  pose = { ...AT_REST };
  /** The figure that it shows, once that is baked. A boss keeps it into a new phase, until `transformsAt`. */
  drawing: Drawing | undefined;
  transformsAt = -Infinity;
  entersAt: number;
  goneAt: number | undefined;
  /** Where its `hand` was in the latest frame. */
  grip: Point;
  #slide: { from: Footing; at: number };
  #change: { from: Actor; at: number };
  #body: { drawing: Drawing; loose: LooseParts; hand: ReturnType<typeof handOf> } | undefined;
  #last: { x: number; at: number } | undefined;

  constructor(place: ActorSpot, entersAt: number) {
    this.place = place;
    this.entersAt = entersAt;
    this.grip = this.chest;
    this.#slide = { from: place, at: -Infinity };
    this.#change = { from: place.actor, at: -Infinity };
  }

  /** The size of what surrounds it. */
  get side(): number {
    return (this.place.width + this.place.height) / 2;
  }

  get chest(): Point {
    return chestOf(this.place);
  }

  /** Where it meets a blow. */
  get front(): Point {
    return { x: this.place.x + this.place.facing * this.place.width * 0.42, y: this.chest.y };
  }

  /** Where a spell leaves it, at the full reach of a cast. */
  get hand(): Point {
    const { rig } = this.place;
    const { part, point } = handOf(rig);
    return onStage(this.place, placed(point, placeParts(rig, rig.poses.cast)(part)));
  }

  get feet(): Point {
    return { x: this.place.x, y: this.place.y };
  }

  isMoving(now: number): boolean {
    const restsAt = Math.max(this.#slide.at + SLIDE_MS, this.#change.at + CHANGE_MS, this.goneAt ?? 0);
    return now < restsAt || Boolean(this.#body?.loose.swinging);
  }

  /** Slides from `now`. Its stance and what it wears change at `landsAt`, with the blow that changes them. */
  moveTo(place: ActorSpot, now: number, landsAt: number): void {
    const { x, y, scale, actor } = this.place;
    if (x !== place.x || y !== place.y || scale !== place.scale)
      this.#slide = { from: this.#footing(now), at: now };
    if (looksOf(actor) !== looksOf(place.actor)) this.#change = { from: actor, at: landsAt };
    if (actor.figure !== place.actor.figure) this.transformsAt = landsAt;
    this.place = place;
  }

  relax(): void {
    this.pose = { ...AT_REST };
  }

  draw(pen: Pen, costume: Costume, now: number): void {
    if (now < this.entersAt) return;
    const { pose, place } = this;
    const { drawing } = costume;
    if (this.#body?.drawing !== drawing)
      this.#body = { drawing, loose: new LooseParts(drawing), hand: handOf(drawing) };
    const footing = this.#footing(now);
    const changed = progress(now, this.#change.at, this.#change.at + CHANGE_MS);
    const [x, y] = [footing.x + pose.x, footing.y + pose.y];
    // Turning round, it narrows to an edge like the card that it is.
    const across = place.facing * Math.cos(Math.PI * pose.turn);

    const angles = blend(drawing, this.#weights(changed), pose.stride);
    const elapsed = Math.max(1, Math.min(LONGEST_FRAME_MS, now - (this.#last?.at ?? now))) / 1000;
    const pace = ((x - (this.#last?.x ?? x)) * across) / footing.scale / elapsed;
    this.#body.loose.follow(angles, pose.lean, pace, elapsed);
    this.#last = { x, at: now };

    const placementOf = placeParts(drawing, angles);
    const size = footing.scale * (1 + pose.grow);
    const middle = middleOf(drawing.bounds).x;
    const locate = (part: string | undefined, point: Point): Point => {
      const posed = placed(point, placementOf(part));
      const stretched = {
        x: (posed.x - middle) * size * (1 - pose.stretch * 0.6),
        y: (posed.y - drawing.ground) * size * (1 + pose.stretch),
      };
      const leaning = placed(stretched, { x: 0, y: 0, degrees: pose.lean });
      return { x: x + leaning.x * across, y: y + leaning.y };
    };
    this.grip = locate(this.#body.hand.part, this.#body.hand.point);

    const solid = 1 - pose.dissolve;
    pen.stamp("glow", BLACK, {
      x,
      y: footing.y,
      size: drawing.bounds.width * size,
      aspect: 0.2,
      opacity: solid,
    });
    pen.figure(costume, { locate, flash: pose.flash, dissolve: pose.dissolve, ember: place.actor.color });

    const { from } = this.#change;
    const isKept = (key: "bubble" | "gleam" | "traps"): boolean => `${from[key]}` === `${place.actor[key]}`;
    if (changed < 1) this.#adorn(pen, from, footing, (key) => (isKept(key) ? 0 : 1 - changed));
    this.#adorn(pen, place.actor, footing, (key) => (isKept(key) ? 1 : changed) * solid);
  }

  /** Its stance takes whatever weight its gestures leave. */
  #weights(changed: number): Weights {
    const weights = { ...this.pose };
    const spare = Math.max(0, 1 - weights.hush - sum(POSES.map((name) => weights[name])));
    const [before, after] = [this.#change.from.stance, this.place.actor.stance];
    if (before) weights[before] += spare * (1 - easeOut(changed));
    if (after) weights[after] += spare * (before ? easeOut : overshoot)(changed);
    return weights;
  }

  #adorn(
    pen: Pen,
    { bubble, gleam, traps }: Actor,
    footing: Footing,
    opacityOf: (key: "bubble" | "gleam" | "traps") => number,
  ): void {
    const place = { ...this.place, ...footing };
    if (bubble) {
      const around = bubbleOf({ ...place, x: place.x + this.pose.x, y: place.y + this.pose.y });
      const mark = { ...middleOf(around), size: around.width, aspect: around.height / around.width };
      pen.stamp("dome", bubble, { ...mark, opacity: opacityOf("bubble") * 0.7 });
      pen.stamp("ring", bubble, { ...mark, size: mark.size * 1.04, opacity: opacityOf("bubble") * 0.3 });
    }
    if (gleam) {
      const mark = { ...this.grip, size: 110 * place.scale, opacity: opacityOf("gleam") * 0.8 };
      pen.stamp("glow", gleam, mark);
      pen.stamp("star", WHITE, { ...mark, size: mark.size * 0.6 });
    }
    for (const { color, ...mark } of trapsOf(place, traps))
      pen.stamp("trap", color, { ...mark, opacity: opacityOf("traps") });
  }

  #footing(now: number): Footing {
    const { from, at } = this.#slide;
    const t = easeOut(progress(now, at, at + SLIDE_MS));
    return {
      x: lerp(from.x, this.place.x, t),
      y: lerp(from.y, this.place.y, t),
      scale: lerp(from.scale, this.place.scale, t),
    };
  }
}
