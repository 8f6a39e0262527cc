import { easeOut } from "#client/canvas/Effects.ts";
import type { Delivery } from "#games/dungeon/rules/content/vocabulary.ts";
import type { Point } from "#minefield/grid.ts";
import { type Action, type Choreography, gesture, hurl, sprayMatter } from "./action.ts";
import { colorOf, lightning } from "./elements.ts";
import { along, fade, lerp, overshoot, swell, towards } from "./motion.ts";

/** The share of the lead that a caster spends drawing back. */
const GATHERING = 0.55;

/** The caster draws back as the spell gathers in its hand, and thrusts it out. */
export function cast(action: Action): void {
  const { start, by, lead, color, power } = action;
  const release = lead * GATHERING;
  gesture(action, "cast", { release: GATHERING, drawBack: 0.6 });
  start.draw(lead + 120, (t, pen) => {
    pen.stamp("glow", color, { ...by.grip, size: start.unit * 0.55 * swell(t) });
    pen.stamp("star", color, { ...by.grip, size: start.unit * 0.3 * swell(t), angle: t * 180 });
  });
  const { hand } = by;
  const { facing } = by.place;
  const circle = { x: hand.x + facing * start.unit * 0.16, y: hand.y };
  start.after(release).pop("sigil", color, circle, 0.24 * power, { aspect: 2.8, ms: 420 });
  sprayMatter(start.after(release), action, hand, {
    count: 5,
    reach: 0.5,
    size: 0.11,
    aim: facing * 90,
    fan: 150,
  });
}

function hex({ start, impact, targets, lead, elements, power }: Action): void {
  for (const { chest } of targets) {
    for (const [index, element] of elements.entries()) {
      const mark = { ...chest, size: (start.unit * 0.95 * Math.sqrt(power)) / (1 + index * 0.5) };
      start.draw(lead, (t, pen) => {
        const size = mark.size * lerp(1.9, 1, easeOut(t));
        pen.stamp("sigil", colorOf(element), {
          ...mark,
          size,
          angle: (1 - t) * (index % 2 ? -160 : 160),
          opacity: t * 1.6,
        });
      });
      impact.draw(220, (t, pen) =>
        pen.stamp("sigil", colorOf(element), { ...mark, size: mark.size * fade(t) }),
      );
    }
  }
}

function bolt({ start, by, targets, lead, elements, power }: Action): void {
  const release = start.after(lead * GATHERING);
  const ms = lead * (1 - GATHERING);
  for (const { chest } of targets) {
    for (const [index, element] of elements.entries()) {
      const arc = 0.12 + (index - (elements.length - 1) / 2) * 0.4;
      if (element === "storm")
        lightning(release.after(ms / 2), by.hand, chest, colorOf(element), ms / 2 + 140);
      hurl(release, element, { from: by.hand, to: chest, ms, arc, size: 0.42 * power });
    }
  }
}

function mist(action: Action): void {
  const { start, impact, by, targets, lead, elements, power } = action;
  for (const { chest, feet } of targets) {
    const low = along(chest, feet, 0.35);
    for (const element of elements) {
      const cloud = {
        shape: "glow",
        color: colorOf(element),
        opacity: 0.4 / elements.length,
        reach: 0.3,
      } as const;
      const drift = (t: number): Point => along(by.hand, low, t);
      start
        .after(lead * GATHERING)
        .spray(drift, { ...cloud, count: 9 / targets.length, size: 0.65, over: lead * (1 - GATHERING) });
      impact.spray(low, { ...cloud, count: 6, size: 0.8 * power, scatter: 0.4, fall: -0.15, ms: 850 });
    }
    sprayMatter(impact, action, low, { count: 7, reach: 0.15, scatter: 0.55, size: 0.12, over: 250 });
  }
}

function ward({ start, impact, targets, lead, color, tier }: Action): void {
  const facets = 6 + 2 * tier;
  for (const { chest, side } of targets) {
    const radius = side * 0.56;
    const ring = (reach: number, turn: number, opacity: number): void => {
      for (let facet = 0; facet < facets; facet++) {
        const angle = turn + (facet * 360) / facets;
        start.pen.stamp("facet", color, {
          ...towards(chest, angle, reach),
          size: radius * 0.55,
          angle,
          opacity,
        });
      }
    };
    start.draw(lead, (t) => ring(radius * lerp(2, 1, t * t), 90 * t, t * 1.5));
    impact.draw(380, (t) => ring(radius, 90 + 20 * easeOut(t), 1 - t));
    impact.pop("dome", color, chest, (side * 1.4) / start.unit, { ms: 420 });
  }
}

function trap(action: Action): void {
  const { start, impact, by, targets, lead, color } = action;
  for (const { feet } of targets) {
    start.after(lead * GATHERING).draw(lead * (1 - GATHERING), (t, pen) => {
      pen.stamp("trap", color, {
        ...along(by.hand, feet, t, start.unit * 0.7),
        size: start.unit * 0.38,
        angle: t * 720,
      });
    });
    impact.draw(560, (t, pen) => {
      pen.stamp("sigil", color, {
        ...feet,
        size: start.unit * 1.25 * overshoot(Math.min(1, t * 3)),
        aspect: 0.25,
        opacity: fade(t),
      });
    });
    sprayMatter(impact, action, feet, { count: 6, reach: 0.4, fan: 150, size: 0.11 });
  }
}

function summon(action: Action): void {
  const { start, impact, targets, lead, color } = action;
  for (const { feet } of targets) {
    const portal = (t: number): void => {
      const [open, { pen, unit }] = [Math.min(1, swell(t) * 1.8), start];
      pen.stamp("sigil", color, { ...feet, size: unit * open, aspect: 0.26 });
      pen.stamp("glow", color, {
        x: feet.x,
        y: feet.y - unit * 0.5,
        size: unit * 0.5 * open,
        aspect: 2.6,
        opacity: 0.8,
      });
    };
    start.draw(lead + 420, portal, "back");
    sprayMatter(start, action, feet, {
      count: 9,
      reach: 1,
      fan: 20,
      scatter: 0.22,
      fall: 0,
      size: 0.12,
      over: lead,
    });
    impact.ripple(color, feet, 1.7);
  }
}

function imbue(action: Action): void {
  const { start, impact, targets, lead, color, power } = action;
  for (const { hand } of targets) {
    const raised = (t: number): Point => ({ x: hand.x, y: hand.y - start.unit * 0.4 * easeOut(t) });
    const size = start.unit * 0.7 * Math.sqrt(power);
    start.draw(lead, (t, pen) => pen.stamp("blade", color, { ...raised(t), size, opacity: t * 2 }));
    impact.draw(360, (t, pen) => pen.stamp("blade", color, { ...raised(fade(t)), size, opacity: fade(t) }));
    impact.pop("star", color, towards(raised(1), 0, size * 0.45), 0.7);
    sprayMatter(impact, action, (t) => raised(t * 0.9), { count: 9, reach: 0.3, size: 0.13, over: 180 });
  }
}

export const SPELLS: Record<Delivery, Choreography> = { hex, bolt, mist, ward, trap, summon, imbue };
