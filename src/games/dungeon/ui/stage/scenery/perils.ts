import { alpha, BLACK, shade } from "../color.ts";
import { box, HORIZON, oval, pointedArch } from "./Brush.ts";
import { banner, brazier, candles, shadow } from "./fittings.ts";
import { PIGMENT } from "./pigments.ts";
import type { Scene } from "./Scene.ts";

function remains(scene: Scene, x: number): void {
  const y = HORIZON + scene.between(5, 8);
  shadow(scene, x, y, 14);
  const ribs = `M${x - 16} ${y}h12${"m-2.6 0q-3-5 1-7m-1 7".repeat(4)}`;
  scene.stroke(ribs, PIGMENT.ink, 1.7);
  scene.stroke(ribs, PIGMENT.bone, 0.8);
  scene.glyph(
    scene.props[x < 0 ? "beastSkull" : "skull"],
    x + 2,
    y + 1,
    12,
    PIGMENT.bone,
    scene.between(-0.4, 0.4),
  );
  for (const across of [10, 15, -17]) {
    scene.stroke(
      `M${x + across} ${y + scene.between(-1, 2)}l4 ${scene.between(-1, 1)}`,
      shade(PIGMENT.bone, 0.8),
      0.9,
    );
  }
}

export function combat(scene: Scene): void {
  for (const share of [-0.88, 0.02, 0.9]) remains(scene, share * scene.edge);
}

export function elite(scene: Scene): void {
  for (const x of [-scene.edge + 16, -13, 13, scene.edge - 16]) {
    const draw = (): void => {
      scene.solid(`${box(-0.7, -80, 1.4, 80)}M0-89l2.4 9h-4.8z`, PIGMENT.iron);
      banner(scene, 0, -75, 46, shade(PIGMENT.cloth, 1.1));
      scene.glyph(scene.props.wolf, 0, -52, 12, PIGMENT.gold);
    };
    shadow(scene, x, HORIZON + 5, 6);
    scene.at(x, HORIZON + 5, draw, { angle: Math.abs(x) < 20 ? x * 0.008 : 0 });
    scene.lights.push((brush) => brush.haze(x, 52, 36, PIGMENT.fire, 0.45, 1.5));
  }
  brazier(scene, 0, HORIZON + 7, PIGMENT.blood);
}

export function boss(scene: Scene): void {
  const door = pointedArch(0, 14, 27, HORIZON);
  scene.stroke(door, alpha(BLACK, 0.5), 19);
  scene.stroke(door, shade(scene.wall, 1.1), 13);
  scene.stroke(door, shade(scene.wall, 0.55), 7);
  scene.stroke(door, shade(PIGMENT.gold, 0.7), 2.5);
  scene.inside(door, () => {
    for (let x = -27; x < 27; x += 6.75) {
      scene.solid(box(x, 10, 6.75, 90), shade(PIGMENT.wood, scene.between(0.4, 0.55)));
    }
    for (const y of [40, 62, 86]) {
      scene.solid(box(-27, y, 54, 4), PIGMENT.iron);
      for (let x = -24; x < 27; x += 6) scene.fill(oval(x, y + 2, 0.8), PIGMENT.steel);
    }
  });
  scene.stroke(oval(-6, 74, 3.2) + oval(6, 74, 3.2), PIGMENT.gold, 1);
  scene.stroke("M0 15V100", PIGMENT.candle, 0.7);
  scene.solid(oval(0, 46, 12.5), shade(PIGMENT.iron, 0.5));
  scene.glyph(scene.props.beastSkull, 0, 55, 20, PIGMENT.gold);
  for (const step of [2, 1, 0]) {
    const [half, y] = [34 + step * 5, HORIZON - 1 + step * 2.6];
    scene.solid(box(-half, y, 2 * half, 2.8), scene.fade(y, y + 2.8, scene.wall, shade(scene.wall, 0.5)));
  }
  const carpet = `M-13 ${HORIZON - 1}h26L${(scene.bottom - 70) * 0.44} ${scene.bottom + 1}H${(70 - scene.bottom) * 0.44}z`;
  scene.fill(carpet, alpha(shade(PIGMENT.cloth, 0.7), 0.9));
  scene.stroke(carpet, alpha(PIGMENT.gold, 0.6), 0.6);
  scene.light(0, 70, 90, PIGMENT.blood, 0.6);
  scene.glows.push((brush) => brush.haze(0, 78, 4, PIGMENT.fire, 0.6, 7));
  for (const side of [-1, 1]) remains(scene, side * 0.9 * scene.edge);
}

export function event(scene: Scene): void {
  const y = HORIZON + 7;
  scene.stroke(oval(0, y, 34, 5) + oval(0, y, 28, 3.8), alpha(PIGMENT.omen, 0.6), 0.5);
  shadow(scene, 0, y, 14);
  const stone = scene.fadeAcross(
    -12,
    12,
    ...[0.5, 1, 0.45].map((brightness) => shade(scene.wall, brightness)),
  );
  for (const part of [box(-7, y - 20, 14, 18), box(-12, y - 4, 24, 4), `M-13 ${y - 24}h26l-4 5h-18z`]) {
    scene.solid(part, stone);
  }
  scene.stroke(`M0 ${y - 17}l3 5-3 5-3-5z`, PIGMENT.omen, 0.6);
  scene.haze(0, y - 42, 26, PIGMENT.ink, 0.9);
  scene.solid(`M-11 ${y - 40}q11-12 22 0q-11 12-22 0z`, shade(PIGMENT.omen, 1.3));
  scene.stroke(oval(0, y - 40, 4.6), PIGMENT.water, 0.8);
  scene.fill(oval(0, y - 40, 1.3, 4), PIGMENT.ink);
  scene.stroke(oval(0, y - 40, 15), alpha(PIGMENT.omen, 0.6), 0.4);
  for (const x of [-22, 22]) candles(scene, x, y, PIGMENT.omen);
  scene.light(0, y - 40, 85, PIGMENT.omen, 0.9);
  scene.motes(0, y - 42, 26, PIGMENT.omen, 22);
}
