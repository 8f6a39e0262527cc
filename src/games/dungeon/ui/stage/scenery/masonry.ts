import { alpha, BLACK, shade, WHITE } from "../color.ts";
import { surface } from "../surface.ts";
import { box, HORIZON } from "./Brush.ts";
import type { Scene } from "./Scene.ts";

/** The height to which the floor's lines run. */
const EYE = 25;
const ROW_GROWTH = 1.075;

/** Courses of worn stone blocks, between two heights and across the whole stage. */
export function blocks(scene: Scene, top: number, bottom: number, course: number, color: string): void {
  scene.band(top, bottom, shade(color, 0.42));
  for (let row = 0, y = top; y < bottom; row++, y += course) {
    const length = course * 2.1;
    for (const x of scene.across(length, (row % 2) * course + scene.between(-1.5, 1.5))) {
      const stone = shade(color, scene.between(0.78, 1.1));
      const face = scene.fade(y, y + course, stone, shade(stone, 0.86));
      scene.fill(box(x + 0.4, y + 0.4, length - 0.8, course - 0.8), face);
      scene.fill(box(x + 0.4, y + 0.4, length - 0.8, 0.6), alpha(WHITE, 0.09));
      if (scene.between(0, 1) < 0.12) {
        const crack = `M${x + scene.between(3, length - 4)} ${y + 0.5}l1.5 ${course * 0.3}-2 ${course * 0.2} 1 ${course * 0.3}`;
        scene.stroke(crack, alpha(BLACK, 0.35), 0.35);
      }
    }
  }
}

/** Paves the floor in perspective. A slab with no colour is left out. */
export function pave(
  scene: Scene,
  width: number,
  stagger: number,
  colorOf: (row: number, column: number) => string | undefined,
): void {
  const heightAt = (nearness: number): number => EYE + (HORIZON - EYE) * nearness;
  for (let row = 0, far = 1; heightAt(far) < scene.bottom; row++, far *= ROW_GROWTH) {
    const near = far * ROW_GROWTH;
    for (const [column, x] of scene.across(width, (row % 2) * width * stagger).entries()) {
      const color = colorOf(row, column);
      if (!color) continue;
      const back = `M${x * far} ${heightAt(far)}h${width * far}`;
      const slab = `${back}L${(x + width) * near} ${heightAt(near)}h${-width * near}z`;
      scene.fill(slab, color);
      scene.stroke(slab, alpha(BLACK, 0.4), 0.45 * far);
      scene.at(0, 0.6, () => scene.stroke(back, alpha(WHITE, 0.06), 0.5));
    }
  }
}

export function flagstones(scene: Scene): void {
  pave(scene, 24, 0.5, () => shade(scene.ground, scene.between(0.82, 1.1)));
  footOfWall(scene);
}

export function footOfWall(scene: Scene): void {
  scene.band(HORIZON - 9, HORIZON, alpha(BLACK, 0), alpha(BLACK, 0.3));
  scene.band(HORIZON, HORIZON + 8, alpha(BLACK, 0.5), alpha(BLACK, 0));
}

/** A round column with a foot and a capital, which throws a shadow on the wall. */
export function column(scene: Scene, x: number, half: number, capital: number, color: string): void {
  const round = scene.fadeAcross(
    x - half,
    x + half,
    ...[0.6, 1.1, 1.15, 0.8, 0.45].map((b) => shade(color, b)),
  );
  const shadow = scene.fadeAcross(x - half * 2.4, x + half * 2.4, ...[0, 0.7, 0].map((a) => alpha(BLACK, a)));
  scene.fill(box(x - half * 2.4, 0, half * 4.8, HORIZON), shadow);
  scene.fill(box(x - half, 0, 2 * half, HORIZON), round);
  for (const [y, height, overhang] of [
    [capital, 2.5, 2.2],
    [capital + 2.5, 2, 1],
    [HORIZON - 7, 2.5, 1],
    [HORIZON - 4.5, 6.5, 2.2],
  ] as const) {
    scene.solid(box(x - half - overhang, y, 2 * (half + overhang), height), round);
  }
}

/** Mirrors the wall in the floor, in strips that water pushes aside by up to `ripple`. */
export function reflect(scene: Scene, opacity: number, ripple: number): void {
  const { context } = scene;
  const { width, height } = context.canvas;
  const scale = height / scene.bottom;
  const horizon = Math.round(HORIZON * scale);
  const wall = surface(width, horizon);
  wall.drawImage(context.canvas, 0, 0);
  const strip = Math.ceil(scale * 0.5);
  context.save();
  context.setTransform(1, 0, 0, -1, 0, 2 * horizon);
  context.globalAlpha = opacity;
  for (let depth = strip; horizon + depth - strip < height; depth += strip) {
    const sway = Math.sin((depth / scale) * 1.7) * ripple * scale;
    // The floor is seen at a slant, so it shows the wall foreshortened.
    const source = Math.max(0, horizon - depth * 1.6);
    context.drawImage(wall.canvas, 0, source, width, strip, sway, horizon - depth, width, strip);
  }
  context.restore();
}
