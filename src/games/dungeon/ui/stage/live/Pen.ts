import type { DrawUVQuadOpt, Texture } from "kaplay";
import { resolve, WHITE } from "../color.ts";
import type { Actor } from "../script.ts";
import { PADDED, paintFigure, paintShape, type Shape } from "./artwork.ts";
import type { Engine } from "./engine.ts";
import type { Point } from "./motion.ts";

/** Something drawn around a point. The angle is in degrees, clockwise. */
interface Mark extends Point {
  size: number;
  /** Height over width. */
  aspect?: number;
  angle?: number;
  opacity?: number;
}

/** Black takes the colour, and white stays white. */
const TINT_SHADER = `
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 texel = texture2D(tex, uv);
  return vec4(color.rgb * (texel.a - texel.g) + texel.g, texel.a) * color.a;
}`;

/** Flashes with the colour, and burns away from the top in glowing flakes. */
const FIGURE_SHADER = `
uniform float u_flash;
uniform float u_dissolve;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 texel = texture2D(tex, uv);
  float grain = sin(uv.x * 29.0 + 2.0 * sin(uv.y * 23.0)) + sin(uv.x * 83.0) * sin(uv.y * 71.0);
  float left = uv.y * 0.8 + grain * 0.03 + 0.16 - u_dissolve;
  float heat = max(u_flash, 1.0 - smoothstep(0.0, 0.1, left)) * smoothstep(0.6, 1.0, texel.a);
  return vec4(mix(texel.rgb, color.rgb * texel.a, heat), texel.a) * color.a * smoothstep(0.0, 0.01, left);
}`;

const FIGURES_KEPT = 24;
const LARGEST_SHAPE = 512;

/** Draws shapes and figures with KAPLAY, from textures that it makes as they are needed. */
export class Pen {
  /** Device pixels to a CSS pixel. */
  ratio = 1;
  /** The shaking of the stage. */
  offset: Point = { x: 0, y: 0 };
  readonly #engine: Engine;
  readonly #shapes = new Map<string, Texture>();
  readonly #figures = new Map<string, Texture>();

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.k.loadShader("tint", undefined, TINT_SHADER);
    engine.k.loadShader("figure", undefined, FIGURE_SHADER);
  }

  stamp(shape: Shape, color: string, mark: Mark): void {
    const wanted = mark.size * PADDED * this.ratio;
    if (!(wanted > 0.5)) return;
    const pixels = Math.min(LARGEST_SHAPE, Math.max(32, 2 ** Math.ceil(Math.log2(wanted))));
    const key = `${shape} ${pixels}`;
    const tex = this.#shapes.get(key) ?? this.#engine.upload(paintShape(shape, pixels));
    this.#shapes.set(key, tex);
    this.#quad(mark, color, { tex, shader: "tint" });
  }

  /** A glowing line through the points. */
  line(points: readonly Point[], color: string, size: number, opacity = 1): void {
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index] ?? to;
      const [across, down] = [to.x - from.x, to.y - from.y];
      this.stamp("beam", color, {
        x: from.x + across / 2,
        y: from.y + down / 2,
        size,
        aspect: (Math.hypot(across, down) / size + 0.2) / PADDED,
        angle: (Math.atan2(down, across) * 180) / Math.PI + 90,
        opacity,
      });
    }
  }

  /** `side` is its size at rest, for which the texture is made. */
  figure(
    actor: Actor,
    side: number,
    mark: Mark & { mirrored: boolean; flash: number; dissolve: number },
  ): void {
    const pixels = Math.max(1, Math.ceil((side * PADDED * this.ratio) / 16)) * 16;
    const key = `${pixels} ${actor.color} ${actor.glyph.body}`;
    const tex = this.#figures.get(key) ?? this.#engine.upload(paintFigure(actor, pixels));
    this.#figures.delete(key);
    this.#figures.set(key, tex);
    const uniform = { u_flash: Math.min(1, mark.flash), u_dissolve: mark.dissolve };
    this.#quad(mark, WHITE, { tex, shader: "figure", uniform, flipX: mark.mirrored });
  }

  /** Frees the figures that were drawn longest ago. Not for the middle of a frame, which may still need them. */
  tidy(): void {
    for (const [key, texture] of [...this.#figures].slice(0, -FIGURES_KEPT)) {
      texture.free();
      this.#figures.delete(key);
    }
  }

  #quad(
    { x, y, size, aspect = 1, angle = 0, opacity = 1 }: Mark,
    color: string,
    look: Partial<DrawUVQuadOpt>,
  ): void {
    const { k } = this.#engine;
    k.drawUVQuad({
      ...look,
      pos: k.vec2(x + this.offset.x, y + this.offset.y),
      width: size * PADDED,
      height: size * PADDED * aspect,
      anchor: "center",
      angle,
      color: k.Color.fromHex(resolve(color)),
      opacity: Math.max(0, Math.min(1, opacity)),
      fixed: true,
    });
  }
}
