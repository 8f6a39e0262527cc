import type { Point, Rect } from "#minefield/grid.ts";
import { PALE, RIM_STRENGTH } from "../../cast/finish.ts";
import { cornersOf } from "../../cast/rig.ts";
import { resolve } from "../color.ts";
import type { Costume } from "./Costumes.ts";
import type { Engine } from "./engine.ts";

/** A phone's default precision is too coarse for an atlas. `xy` is in the atlas, and `zw` in the figure at rest. */
const SHARED = "varying highp vec4 v_at;";

/**
 * Lights each layer as the whole figure was lit at rest, by the last steps of the finish. It also flashes, and
 * burns away from the top in glowing flakes. A vertex's blue is 0 for a contour, which takes no light.
 */
export const FIGURE_SHADER = {
  vert: `${SHARED}
vec4 vert(vec2 pos, vec2 uv, vec4 color) {
  v_at = vec4(uv, color.rg);
  return def_vert();
}`,
  frag: `${SHARED}
uniform highp vec2 u_gloomAt, u_gloomSize, u_rimAt, u_rimSize;
uniform float u_flash, u_dissolve;
uniform vec3 u_ember;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 texel = texture2D(tex, v_at.xy);
  if (texel.a == 0.0) return texel;
  if (color.b > 0.5) {
    vec4 gloom = texture2D(tex, u_gloomAt + v_at.zw * u_gloomSize);
    vec3 rim = texture2D(tex, u_rimAt + v_at.zw * u_rimSize).rgb;
    float pale = clamp(dot(vec4(texel.rgb / texel.a, 1.0), vec4(${PALE.join(", ")})), 0.0, 1.0);
    vec3 lit = texel.rgb * mix(gloom.rgb + 1.0 - gloom.a, vec3(1.0), pale) * (1.0 + ${RIM_STRENGTH} * rim);
    texel.rgb = mix(min(lit, texel.a), vec3(texel.a), u_flash);
  }
  if (u_dissolve == 0.0) return texel;
  vec2 at = v_at.zw;
  float grain = sin(at.x * 23.0 + 2.0 * sin(at.y * 19.0)) + sin(at.x * 67.0) * sin(at.y * 59.0);
  float left = at.y * 0.8 + grain * 0.03 + 0.16 - u_dissolve * 1.05;
  vec3 ember = mix(vec3(1.0), u_ember / 255.0, smoothstep(0.0, 0.05, left)) * texel.a;
  return vec4(mix(ember, texel.rgb, smoothstep(0.04, 0.1, left)), texel.a) * smoothstep(0.0, 0.01, left);
}`,
};

export interface FigureLook {
  /** Where a point of the drawing is on the stage, as some part carries it. */
  locate(part: string | undefined, point: Point): Point;
  flash: number;
  dissolve: number;
  ember: string;
}

/** Every contour goes under every layer, so that only the outside of the figure shows one. */
export function drawFigure(engine: Engine, { drawing, atlas, texture }: Costume, look: FigureLook): void {
  const { k } = engine;
  const { extent, width, height } = atlas;
  const [contours, layers]: [number[], number[]] = [[], []];
  for (const [index, { part, bounds }] of drawing.layers.entries()) {
    const cell = atlas.cells[index] ?? bounds;
    for (const corner of cornersOf(bounds)) {
      const { x, y } = look.locate(part, corner);
      const [u, v] = [cell.x + corner.x - bounds.x, cell.y + corner.y - bounds.y];
      const across = (corner.x - extent.x) / extent.width;
      const down = (corner.y - extent.y) / extent.height;
      contours.push(x, y, u / width, (v + atlas.contourBelow) / height, across, down, 0, 1);
      layers.push(x, y, u / width, v / height, across, down, 1, 1);
    }
  }
  const cornerOf = (cell: Rect) => k.vec2(cell.x / width, cell.y / height);
  const sizeOf = (cell: Rect) => k.vec2(cell.width / width, cell.height / height);
  engine.drawQuads(contours.concat(layers), texture, "figure", {
    u_gloomAt: cornerOf(atlas.gloom),
    u_gloomSize: sizeOf(atlas.gloom),
    u_rimAt: cornerOf(atlas.rim),
    u_rimSize: sizeOf(atlas.rim),
    u_flash: Math.min(1, look.flash),
    u_dissolve: look.dissolve,
    u_ember: k.Color.fromHex(resolve(look.ember)),
  });
}
