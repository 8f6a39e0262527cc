import { alpha, BLACK, shade } from "../color.ts";
import { box, oval } from "./Brush.ts";
import { PIGMENT } from "./pigments.ts";
import type { Scene } from "./Scene.ts";

export function chain(scene: Scene, x: number, top: number, bottom: number): void {
  for (let y = top; y < bottom; y += 4.4) {
    scene.stroke(`${oval(x, y + 1.4, 0.9, 1.5)}M${x} ${y + 2.6}v2`, PIGMENT.ink, 1.1);
    scene.stroke(`${oval(x, y + 1.4, 0.9, 1.5)}M${x} ${y + 2.6}v2`, shade(PIGMENT.steel, 0.7), 0.45);
  }
}

export function shadow(scene: Scene, x: number, y: number, reach: number): void {
  scene.haze(x, y, reach * 1.5, BLACK, 0.9, 0.16);
}

/** A huddle of candles on the given point. */
export function candles(scene: Scene, x: number, y: number, color: string): void {
  for (const across of [-4.5, 1.5, -1.5, 4.5]) {
    const height = scene.between(2.5, 8);
    scene.solid(box(x + across - 0.8, y - height, 1.6, height), PIGMENT.linen);
    scene.flame(x + across, y - height - 0.3, 3, color);
  }
  scene.light(x, y - 8, 34, color, 0.7);
}

/** A bowl of fire on a tripod that stands on the given point. */
export function brazier(scene: Scene, x: number, y: number, color: string): void {
  shadow(scene, x, y, 7);
  scene.stroke(`M${x - 4} ${y}l4-12 4 12M${x} ${y}v-20`, PIGMENT.ink, 1.4);
  scene.flame(x - 2.5, y - 22, 8, color);
  scene.flame(x + 2.5, y - 22, 9, color);
  scene.flame(x, y - 22, 13, color);
  scene.solid(`M${x - 7} ${y - 23}h14q-1 6-7 6t-7-6z`, shade(PIGMENT.iron, 0.7));
  scene.light(x, y - 28, 58, color, 0.9);
  scene.motes(x, y - 42, 7, color, 6);
}

/** A torn banner that hangs from a crossbar at the given point. */
export function banner(scene: Scene, x: number, y: number, length: number, color: string): void {
  const cloth = `M${x - 8} ${y}h16v${length}l-3-5-2 3-3-7-4 6-1-2-3 5z`;
  scene.blending("source-atop", () => scene.at(1.5, 2, () => scene.fill(cloth, alpha(BLACK, 0.3))));
  scene.solid(cloth, scene.fadeAcross(x - 8, x + 8, ...[0.6, 1, 0.75, 1, 0.55].map((b) => shade(color, b))));
  scene.stroke(`M${x - 6.3} ${y + 1}v${length - 8}M${x + 6.3} ${y + 1}v${length - 8}`, PIGMENT.gold, 0.4);
  scene.solid(box(x - 10, y - 1, 20, 1.5), PIGMENT.gold);
}
