import { alpha, BLACK, shade } from "../color.ts";
import { box, HORIZON, oval, roundArch } from "./Brush.ts";
import { chain } from "./fittings.ts";
import { blocks, flagstones } from "./masonry.ts";
import { PIGMENT } from "./pigments.ts";
import type { Scene } from "./Scene.ts";

const TOP = 22;
const HALF = 21;

function cell(scene: Scene, x: number): void {
  const opening = roundArch(x, TOP, HALF, HORIZON);
  scene.stroke(opening, alpha(BLACK, 0.3), 15);
  scene.inside(opening, () => {
    scene.fill(opening, scene.fade(TOP, HORIZON, alpha(PIGMENT.ink, 0.9), alpha(PIGMENT.ink, 0.68)));
    scene.fill(`M${x - HALF} ${HORIZON}l8-9h${2 * HALF - 16}l8 9z`, shade(scene.ground, 0.45));
    scene.cut(roundArch(x, 33, 7.5, 50));
    for (const bar of scene.across(6).filter((across) => Math.abs(across) < HALF)) {
      scene.solid(box(x + bar - 0.55, TOP, 1.1, HORIZON), PIGMENT.iron);
    }
    for (const y of [56, 86]) scene.solid(box(x - HALF, y, 2 * HALF, 1.8), PIGMENT.iron);
    scene.solid(box(x + 6, 66, 6, 7), PIGMENT.iron);
    scene.fill(oval(x + 9, 69.5, 0.8, 1.4), PIGMENT.ink);
  });
  const stone = (path: string): void => scene.solid(path, shade(scene.wall, scene.between(0.95, 1.25)));
  for (let y = TOP + HALF + 3, row = 0; y < HORIZON; y += 9, row++) {
    const width = row % 2 ? 6 : 9;
    stone(box(x - HALF - width, y, width, 8.5) + box(x + HALF, y, width, 8.5));
  }
  for (let wedge = -5; wedge <= 5; wedge++) {
    const height = wedge === 0 ? 10 : 7;
    const draw = (): void => stone(`M-3 ${-HALF}h6l1.1 ${-height}h-8.2z`);
    scene.at(x, TOP + HALF, draw, { angle: wedge * 0.3 });
  }
  scene.shaft(x, 40, 7, 0.7);
}

function torch(scene: Scene, x: number): void {
  scene.haze(x, 26, 9, BLACK, 0.5, 2);
  scene.solid(box(x - 2, 52, 4, 6), PIGMENT.iron);
  scene.solid(`M${x - 1.6} 47h3.2l-1 15h-1.2z`, PIGMENT.wood);
  scene.flame(x, 45.5, 11, scene.lamp);
  scene.solid(`M${x - 3.6} 44.5h7.2l-1.6 4h-4z`, shade(PIGMENT.iron, 0.6));
  scene.light(x, 41, 56, scene.lamp, 0.95);
  scene.motes(x, 29, 5, scene.lamp, 4);
}

/** A prison: barred cells, torches and chains. */
export function cells(scene: Scene): void {
  blocks(scene, 0, HORIZON, 10, scene.wall);
  for (const x of scene.bays) cell(scene, x);
  for (const x of scene.piers) {
    torch(scene, x);
    const length = 4.4 * Math.round(scene.between(3, 7));
    const side = x + (scene.between(0, 1) < 0.5 ? -13 : 13);
    chain(scene, side, 0, length - 1);
    scene.stroke(oval(side, length + 2.6, 2.4), shade(PIGMENT.steel, 0.6), 0.9);
    scene.haze(x + scene.between(-8, 8), 96, 14, shade(PIGMENT.leaf, 0.6), 0.4);
  }
  for (const scale of [0.35, 0.65, 1]) {
    const web = "M0 0L27 12M0 0L12 27M0 0L21 21M26 0Q20 4 23 10Q17 11 18 18Q11 17 10 23Q4 20 0 26";
    scene.at(-scene.edge, 0, () => scene.stroke(web, alpha(PIGMENT.linen, 0.6), 0.3 / scale), { scale });
  }
  flagstones(scene);
}
