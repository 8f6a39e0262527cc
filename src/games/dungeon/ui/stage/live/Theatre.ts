import type { Layout } from "../layout.ts";
import type { Actor, Beat } from "../script.ts";
import { impactOf } from "../timing.ts";
import { createEngine, type Engine } from "./engine.ts";
import { Moment } from "./Moment.ts";
import { Pen } from "./Pen.ts";
import { Puppet } from "./Puppet.ts";
import { perform } from "./perform.ts";
import { enter } from "./reactions.ts";
import { Timeline } from "./Timeline.ts";

/** What the live stage is asked to show. The layout also holds those who are on their way out of the cast. */
export interface Bill {
  layout: Layout;
  cast: readonly Actor[];
  beat: Beat | undefined;
  ratio: number;
}

function sizeOf({ layout: { box }, ratio }: Bill): string {
  return `${box.width} ${box.height} ${ratio}`;
}

function looksOf({ layout }: Bill): string {
  return JSON.stringify(layout.places);
}

/** The live stage. There is only ever one, and it asks for frames only while something moves. */
export class Theatre {
  readonly #engine: Engine;
  readonly #pen: Pen;
  readonly #onFailure: () => void;
  readonly #timeline = new Timeline();
  readonly #troupe = new Map<string, Puppet>();
  #bill: Bill | undefined;
  #host: HTMLElement | undefined;
  #landsAt = 0;
  #now = 0;
  #request: number | undefined;

  constructor(canvas: HTMLCanvasElement, onFailure: () => void) {
    this.#engine = createEngine(canvas);
    this.#pen = new Pen(this.#engine);
    this.#onFailure = onFailure;
    this.#engine.k.onDraw(() => this.#draw());
  }

  /** Moves the canvas into an element, with an empty stage. Returns the way to take it out. */
  attach(host: HTMLElement): () => void {
    this.#strike();
    this.#host = host;
    host.append(this.#engine.canvas);
    return () => {
      if (this.#host === host) this.#strike();
    };
  }

  show(bill: Bill): void {
    const last = this.#bill;
    this.#bill = bill;
    this.#safely(() => {
      const now = performance.now();
      if (bill.beat !== last?.beat) this.#landsAt = now + (bill.beat ? impactOf(bill.beat) : 0);
      if (!last || sizeOf(last) !== sizeOf(bill)) {
        this.#engine.resize(bill.layout.box.width, bill.layout.box.height, bill.ratio);
        this.#pen.ratio = bill.ratio;
        // Nothing slides on a new or resized canvas, which is drawn at once so that it is never seen blank.
        this.#recast(bill, last ? now : -Infinity, -Infinity);
        this.#frame();
      } else if (looksOf(last) !== looksOf(bill) || last.cast.length !== bill.cast.length) {
        this.#recast(bill, now, now);
        this.#wake();
      }
    });
  }

  play(beat: Beat): void {
    const layout = this.#bill?.layout;
    if (!layout) return;
    this.#safely(() => {
      perform(beat, new Moment(this.#timeline, this.#pen, layout, performance.now()), this.#troupe);
      this.#wake();
    });
  }

  /** A time of -Infinity is so long ago that the change is not seen to happen. */
  #recast({ layout, cast }: Bill, now: number, slidesAt: number): void {
    const landsAt = now === -Infinity ? now : Math.max(now, this.#landsAt);
    for (const place of layout.places) {
      const { id } = place.actor;
      const known = this.#troupe.get(id);
      const inCast = cast.includes(place.actor);
      if (known && !(known.exit && inCast)) known.moveTo(place, slidesAt, landsAt);
      else if (inCast) {
        const puppet = new Puppet(place, landsAt);
        this.#troupe.set(id, puppet);
        enter(new Moment(this.#timeline, this.#pen, layout, landsAt), puppet);
      }
    }
    for (const [id, puppet] of this.#troupe) {
      if (!cast.some((actor) => actor.id === id)) puppet.exit ??= { kind: "vanish", at: landsAt };
    }
  }

  #wake(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      this.#safely(() => this.#frame());
    });
  }

  #frame(): void {
    const now = performance.now();
    this.#now = now;
    for (const [id, puppet] of this.#troupe) {
      if (puppet.exit && now >= puppet.restsAt) this.#troupe.delete(id);
    }
    const drawn = this.#engine.step();
    this.#pen.tidy();
    const playing = this.#timeline.prune(now);
    if (!drawn || playing || [...this.#troupe.values()].some(({ restsAt }) => now < restsAt)) this.#wake();
  }

  #draw(): void {
    const puppets = [...this.#troupe.values()];
    this.#pen.offset = { x: 0, y: 0 };
    for (const puppet of puppets) puppet.relax();
    this.#timeline.run("pose", this.#now);
    this.#timeline.run("back", this.#now);
    // The small stand in front of the large, and whoever lunges passes in front of them all.
    const depth = ({ place, pose }: Puppet): number => (Math.abs(pose.x) > place.side * 0.3 ? 0 : place.side);
    for (const puppet of puppets.sort((a, b) => depth(b) - depth(a))) puppet.draw(this.#pen, this.#now);
    this.#timeline.run("front", this.#now);
  }

  #strike(): void {
    cancelAnimationFrame(this.#request ?? 0);
    this.#request = undefined;
    this.#host = undefined;
    this.#bill = undefined;
    this.#troupe.clear();
    this.#timeline.clear();
    this.#engine.canvas.remove();
  }

  #safely(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.warn("The stage will be still from here on.", error);
      this.#strike();
      this.#onFailure();
    }
  }
}
