import { CachedLayer } from "#client/canvas/CachedLayer.ts";
import { drawCursor, drawInto, fillCell, mix, scaled } from "#client/canvas/drawing.ts";
import { burst, type Effect, Effects, easeOut, shimmer } from "#client/canvas/Effects.ts";
import type { Frame } from "#client/canvas/Frame.ts";
import { token } from "#client/design/token.ts";
import { mapSize, ofTier, tierAt, type WorldMap } from "#mapmaking/worldMap.ts";
import { distanceBetween } from "#minefield/grid.ts";
import { GlassPainter } from "../picture/GlassPainter.ts";
import type { MapLook } from "../picture/look.ts";
import { drawCrowd } from "./crowd.ts";

const MOST_SHIMMERING = 1000;

/** The map that is played on: its glass, and what moves over it. */
export class MapPainter {
  /** Where other players are, who have no name tag. */
  crowds: readonly { tile: number; players: number }[] = [];

  readonly #map: WorldMap;
  readonly #glass: GlassPainter;
  readonly #effects = new Effects();
  readonly #layer = new CachedLayer((frame) => this.#glass.paint(frame));

  constructor(map: WorldMap) {
    this.#map = map;
    this.#glass = new GlassPainter(map, { marks: true, glows: true });
  }

  show(look: MapLook): void {
    this.#glass.show(look);
    this.#layer.forget();
  }

  /** Holds a lit tile unlit for a moment, then lights it. */
  light(tile: number, delayMs: number): void {
    const tier = tierAt(this.#map, tile);
    if (tier === null) return;
    const color = ofTier(this.#map.colors, tier);
    const flash: Effect = {
      cell: tile,
      delayMs,
      durationMs: 600,
      spill: (side) => 0.35 * side,
      draw: (context, square, progress) => {
        if (progress === 0) {
          drawInto(context, this.#glass.paneBefore(tile, square.side), square);
        } else {
          fillCell(
            context,
            scaled(square, 1.7 - 0.7 * easeOut(progress)),
            mix(token("shine"), color, easeOut(progress)),
          );
        }
      },
    };
    this.#effects.play([flash, burst(tile, { color, reach: 2.5, delayMs })]);
  }

  /** Sends a wave of light through finished tiles, out from the first. */
  celebrate(tiles: readonly number[], delayMs: number): void {
    const [origin = 0] = tiles;
    const at = (tile: number): number => delayMs + 70 * distanceBetween(mapSize(this.#map), origin, tile);
    const shown = tiles.slice(0, MOST_SHIMMERING);
    this.#effects.play([
      ...shown.map((tile) => shimmer(tile, at(tile), token("shine"))),
      ...shown
        .filter((_, index) => index % Math.ceil(shown.length / 12) === 0)
        .map((tile) => burst(tile, { color: token("accent-bright"), reach: 3, delayMs: at(tile) })),
    ]);
  }

  paint(frame: Frame, cursor: number | null): boolean {
    const { context } = frame;
    this.#layer.draw(frame);
    for (const { tile, players } of this.crowds) drawCrowd(context, frame.squareOf(tile), players);

    const moving = this.#effects.draw(frame);
    if (cursor !== null) drawCursor(context, frame.squareOf(cursor));
    return moving;
  }
}
