import { blankCanvas, mix } from "../../../../client/canvas/drawing.ts";
import { token } from "../../../../client/design/token.ts";
import { mapSize, ofTier, playableTiles, type WorldMap } from "../../../../mapmaking/worldMap.ts";
import { isLit, type StateOf } from "../../rules/tiles.ts";

/** An unlit tile: mostly the stone of a covered cell, with enough of its colour to guess the picture. */
export function paleColor(color: string): string {
  return mix(mix(color, token("cell-covered"), 0.66), token("night"), 0.2);
}

/** The map at a pixel to a tile. */
export function mapPixels(map: WorldMap, stateOf: StateOf): HTMLCanvasElement {
  const { width, height } = mapSize(map);
  const context = blankCanvas(width, height);
  const pale = map.colors.map(paleColor) as WorldMap["colors"];
  for (const { tile, tier } of playableTiles(map)) {
    context.fillStyle = ofTier(isLit(stateOf(tile)) ? map.colors : pale, tier);
    context.fillRect(tile % width, Math.floor(tile / width), 1, 1);
  }
  return context.canvas;
}
