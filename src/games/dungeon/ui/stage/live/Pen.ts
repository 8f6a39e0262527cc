import type { Texture } from "kaplay";
import { channelsOf } from "#client/canvas/drawing.ts";
import type { Point } from "#minefield/grid.ts";
import { placed } from "../../cast/rig.ts";
import { resolve } from "../color.ts";
import { type Cell, PADDED, paintShape, paintSheet, type Shape } from "./artwork.ts";
import type { Costume } from "./Costumes.ts";
import { drawFigure, FIGURE_SHADER, type FigureLook } from "./drawFigure.ts";
import type { Engine } from "./engine.ts";

/** Something drawn around a point. The angle is in degrees, clockwise. */
interface Mark extends Point {
  size: number;
  /** Height over width. */
  aspect?: number;
  angle?: number;
  opacity?: number;
}

/** Black takes the colour, white stays white, and blue is ink. */
const TINT_SHADER = `
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 texel = texture2D(tex, uv);
  return vec4(color.rgb * (texel.a - texel.b) + texel.g + vec3(0.08, 0.06, 0.12) * (texel.b - texel.g), texel.a) * color.a;
}`;

/** In pixels. The smaller sizes of all shapes share a texture, because each change of texture costs a call to draw. */
const SIZES = { shared: [32, 128], large: 512 };
const WHOLE: Cell = { x: 0, y: 0, width: 1, height: 1 };
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** Draws with KAPLAY. It makes the texture of a large shape when that is first needed. */
export class Pen {
  /** Device pixels to a CSS pixel. */
  ratio = 1;
  /** The shaking of the stage. */
  offset: Point = { x: 0, y: 0 };
  readonly #engine: Engine;
  readonly #colors = new Map<string, number[]>();
  readonly #sheet: Texture;
  readonly #cells: Map<Shape, Cell>[];
  readonly #large = new Map<Shape, Texture>();

  constructor(engine: Engine) {
    this.#engine = engine;
    const { sheet, cells } = paintSheet(SIZES.shared);
    this.#sheet = engine.upload(sheet);
    this.#cells = cells;
    engine.k.loadShader("tint", undefined, TINT_SHADER);
    engine.k.loadShader("figure", FIGURE_SHADER.vert, FIGURE_SHADER.frag);
  }

  stamp(shape: Shape, color: string, { x, y, size, aspect = 1, angle = 0, opacity = 1 }: Mark): void {
    const wanted = size * PADDED * this.ratio;
    if (!(wanted > 0.5 && opacity > 0)) return;
    const cell = this.#cells[SIZES.shared.findIndex((side) => side * 1.25 >= wanted)]?.get(shape);
    const { x: left, y: top, width, height } = cell ?? WHOLE;
    const [red = 0, green = 0, blue = 0] = this.#channelsOf(color);
    const placement = { x: x + this.offset.x, y: y + this.offset.y, degrees: angle };
    const corners: number[] = [];
    for (const [u, v] of CORNERS) {
      const at = placed({ x: (u - 0.5) * size * PADDED, y: (v - 0.5) * size * PADDED * aspect }, placement);
      corners.push(at.x, at.y, left + u * width, top + v * height, red, green, blue, Math.min(1, opacity));
    }
    this.#engine.drawQuads(corners, cell ? this.#sheet : this.#largeTextureOf(shape), "tint");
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

  figure(costume: Costume, look: FigureLook): void {
    const locate: FigureLook["locate"] = (part, point) => {
      const { x, y } = look.locate(part, point);
      return { x: x + this.offset.x, y: y + this.offset.y };
    };
    drawFigure(this.#engine, costume, { ...look, locate });
  }

  #channelsOf(color: string): number[] {
    const channels = this.#colors.get(color) ?? channelsOf(resolve(color)).map((channel) => channel / 255);
    this.#colors.set(color, channels);
    return channels;
  }

  #largeTextureOf(shape: Shape): Texture {
    const texture = this.#large.get(shape) ?? this.#engine.upload(paintShape(shape, SIZES.large));
    this.#large.set(shape, texture);
    return texture;
  }
}
