import { alpha, BLACK, shade } from "../color.ts";
import { box, HORIZON, oval, roundArch } from "./Brush.ts";
import { shadow } from "./fittings.ts";
import { blocks } from "./masonry.ts";
import { PIGMENT, STAINED_GLASS } from "./pigments.ts";
import type { Scene } from "./Scene.ts";

/** Props stand here, between the wall and the actors. */
const BACK = HORIZON + 5;

/** A sword, a spear, an axe and a short sword: the wood and the steel of each. */
const WEAPONS = [
  [box(-0.6, -31, 1.2, 6), "M-3.4-25.5h6.8v1.4H1.3V-3L0 0L-1.3-3V-24.1H-3.4z"],
  [box(-0.5, -34, 1, 34), "M0-44l2 7-2 4-2-4z"],
  [box(-0.6, -34, 1.2, 34), "M0-31l3.6-2.5q2.4 4.5 0 9L0-27l-3.6 2.5q-2.4-4.5 0-9z"],
  [box(-0.6, -30, 1.2, 5), "M-3-25.5h6v1.4H1.4V-9L0-6L-1.4-9V-24.1H-3z"],
] as const;

function stores(scene: Scene, x: number): void {
  shadow(scene, x, BACK, 18);
  scene.at(x, BACK, () => {
    const oak = scene.fadeAcross(
      -9,
      9,
      ...[0.7, 1.3, 0.6].map((brightness) => shade(PIGMENT.wood, brightness)),
    );
    scene.solid("M-7 0q-4-11 0-22h14q4 11 0 22z", oak);
    scene.stroke("M-3 0q-2-11 0-22M3 0q2-11 0-22", alpha(BLACK, 0.4), 0.5);
    scene.solid(box(-8.6, -6, 17.2, 1.6) + box(-8.6, -17.6, 17.2, 1.6), PIGMENT.iron);
  });
  const sack = `M${x - Math.sign(x) * 13} ${BACK + 1}c-9 0-6-8-2-11l-2-3h8l-2 3c4 3 7 11-2 11z`;
  scene.solid(sack, scene.fade(BACK - 12, BACK, PIGMENT.straw, shade(PIGMENT.straw, 0.55)));
}

function rack(scene: Scene, x: number): void {
  shadow(scene, x, BACK, 18);
  for (const y of [BACK - 24, BACK - 8]) scene.solid(box(x - 17, y, 34, 2.2), PIGMENT.wood);
  for (const side of [-17, 15]) scene.solid(box(x + side, BACK - 28, 2.2, 28), PIGMENT.wood);
  for (const [index, [haft, head]] of WEAPONS.entries()) {
    scene.at(x + index * 7.4 - 11, BACK - 2, () => {
      scene.solid(haft, shade(PIGMENT.wood, 1.25));
      scene.solid(head, scene.fadeAcross(-3, 3, PIGMENT.steel, shade(PIGMENT.steel, 0.55)));
    });
  }
}

export function forge(scene: Scene): void {
  const furnace = `M-13 0v26l-15 22V${BACK - 2}h56V48L13 26V0z`;
  scene.blending("source-atop", () => scene.stroke(furnace, alpha(BLACK, 0.4), 6));
  scene.inside(furnace, () => blocks(scene, 0, BACK, 5, shade(scene.wall, 0.75)));
  scene.solid(box(-30, 47, 60, 3.5) + box(-15, 24, 30, 2.5), PIGMENT.iron);
  const mouth = roundArch(0, 58, 17, 92);
  scene.stroke(mouth, shade(scene.wall, 0.4), 5);
  scene.fill(mouth, scene.fade(58, 92, PIGMENT.ink, shade(PIGMENT.blood, 0.6), PIGMENT.fire));
  for (const x of [-11, 11, -5, 6, 0]) scene.flame(x, 92, 26 - Math.abs(x), PIGMENT.fire);
  scene.solid(box(-21, 91, 42, 3), PIGMENT.iron);
  shadow(scene, 0, BACK + 4, 17);
  scene.glyph(scene.props.anvil, 0, BACK + 7, 30, shade(PIGMENT.iron, 1.3));
  scene.glyph(scene.props.hammer, 25, BACK + 3, 15, PIGMENT.steel);
  scene.blaze(0, 82, PIGMENT.fire);
  scene.motes(0, 64, 22, PIGMENT.fire, 24);
  rack(scene, scene.edge - 22);
  stores(scene, 14 - scene.edge);
}

export function rest(scene: Scene): void {
  const y = BACK + 6;
  shadow(scene, 0, y, 18);
  scene.stroke(`M-17 ${y}L2 ${y - 46}M17 ${y}L-2 ${y - 46}`, shade(PIGMENT.wood, 0.6), 1.4);
  for (const x of [-5, 5, 0]) scene.flame(x, y - 2, 23 - Math.abs(x) * 1.6, PIGMENT.fire);
  scene.solid(`M-6 ${y - 30}h12q2 8-6 8t-6-8z`, shade(PIGMENT.iron, 0.6));
  scene.stroke(`M-5 ${y - 30}l5-6 5 6m-5-6v-5`, PIGMENT.ink, 0.6);
  for (const angle of [-0.25, 0.25]) {
    scene.at(0, y - 2.5, () => scene.solid(box(-11, -1.4, 22, 2.8), shade(PIGMENT.wood, 0.7)), { angle });
  }
  for (const x of [-13, 13, -8, 8, -2.7, 2.7]) {
    scene.solid(oval(x, y + 1.5 - (x * x) / 70, 3, 2), shade(scene.wall, scene.between(0.6, 0.9)));
  }
  shadow(scene, 38, y - 2, 16);
  scene.solid(`M25 ${y - 6}h24l4 5h-30z`, shade(PIGMENT.cloth, 0.8));
  scene.solid(oval(49, y - 5, 4.5, 3.4), PIGMENT.linen);
  scene.blaze(0, y - 12, PIGMENT.fire);
  scene.motes(0, y - 34, 12, PIGMENT.fire, 12);
  stores(scene, scene.edge - 14);
}

export function merchant(scene: Scene): void {
  shadow(scene, 0, BACK, 34);
  scene.solid(box(-27, 50, 54, 40), shade(PIGMENT.wood, 0.35));
  for (const y of [72, 86]) {
    for (let x = -20; x <= 20; x += 8) {
      const tint = STAINED_GLASS[Math.floor(scene.between(0, STAINED_GLASS.length))] ?? PIGMENT.gold;
      const flask = (): void => {
        scene.solid("M-1-9h2v3.2a3 3 0 1 1-2 0z", scene.fade(-7, -2, PIGMENT.steel, shade(tint, 1.2)));
      };
      scene.at(x, y, flask, { scale: scene.between(0.75, 1.1) });
    }
    scene.solid(box(-28, y, 56, 1.8), PIGMENT.wood);
  }
  for (let x = -28; x < 28; x += 8) {
    scene.solid(box(x, 88.5, 8, BACK - 88.5), shade(PIGMENT.wood, scene.between(0.65, 0.9)));
  }
  scene.solid(box(-29, 50, 2.4, BACK - 50) + box(26.6, 50, 2.4, BACK - 50), PIGMENT.wood);
  for (let stripe = -4; stripe < 4; stripe++) {
    const cloth = stripe % 2 ? PIGMENT.linen : PIGMENT.cloth;
    const awning = `M${stripe * 6} 38h6L${(stripe + 1) * 8.5} 53a4.25 4.25 0 0 1-8.5 0z`;
    scene.solid(awning, scene.fade(38, 58, shade(cloth, 0.55), cloth, shade(cloth, 0.8)));
  }
  for (const x of [-33, 33]) {
    scene.stroke(`M${x} 56v5`, PIGMENT.ink, 0.6);
    scene.solid(oval(x, 65, 3, 4), PIGMENT.candle);
    scene.light(x, 65, 52, PIGMENT.candle, 0.75);
  }
  for (const side of [-1, 1]) stores(scene, side * (scene.edge - 14));
}

export function dummy(scene: Scene): void {
  rack(scene, 0);
  for (const side of [-1, 1]) {
    const x = side * (scene.edge - 20);
    shadow(scene, x, BACK, 12);
    scene.stroke(`M${x - 9} ${BACK}l9-34 9 34`, PIGMENT.wood, 2);
    for (const [ring, color] of [PIGMENT.straw, PIGMENT.cloth, PIGMENT.linen, PIGMENT.cloth].entries()) {
      scene.solid(oval(x, BACK - 23, 12 - ring * 3.1), color);
    }
    scene.stroke(
      `M${x + 2} ${BACK - 25}l${-side * 13}-5m0 0l${-side * 2}-2.5m${side * 2} 2.5l${-side * 3} 1`,
      PIGMENT.linen,
      0.7,
    );
    scene.lights.push((brush) => brush.haze(x, BACK - 22, 40, PIGMENT.candle, 0.6));
  }
  for (const x of scene.across(3)) {
    const straw = `M${x} ${scene.between(BACK, BACK + 18)}l${scene.between(-4, 4)} ${scene.between(-1, 1)}`;
    scene.stroke(straw, alpha(PIGMENT.straw, 0.6), 0.35);
  }
  scene.lights.push((brush) => brush.haze(0, 92, 90, PIGMENT.candle, 0.5, 0.6));
}
