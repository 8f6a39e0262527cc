import { byFrequency, cheapest } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { cellAt, type Rect, type Size } from "#minefield/grid.ts";
import { hexDifference, toHex } from "../color.ts";
import { rowsOf } from "../editing/cells.ts";
import { DEFAULT_COLORS, MAX_MAP_SIDE, type PerTier, TIERS, UNTITLED, type WorldMap } from "../worldMap.ts";
import { type BackgroundChoice, cutOut, guessBackground } from "./background.ts";
import { type Picture, trueColors } from "./picture.ts";
import { boxAround, CLEAR, isOpaque } from "./pixels.ts";
import { byAverage, byVote, pixelsByCell, type Sampled } from "./sampling.ts";
import { enliven, liftShadows } from "./tone.ts";

const DEFAULT_TILES = 400;
/** A drawing is mostly a few exact colours, backdrop included. In a photo, noise sees to it that none repeats much. */
const DRAWING = { colors: 8, share: 0.4 };

export interface ConvertSettings extends BackgroundChoice {
  /** Pixel art keeps hard edges. A reference is averaged. */
  mode: "pixelArt" | "reference";
  /** Cells along the longer side. Null is a sprite's own grid, or else about 400 tiles. */
  side: number | null;
  /** The part of the picture to use. Null is all of it. */
  frame: Rect | null;
}

export interface Conversion {
  /** It has no tile if every colour is background. */
  map: WorldMap;
  /** The part of the picture that the map shows. */
  crop: Rect;
}

export function guessSettings(picture: Picture): ConvertSettings {
  const main = byFrequency(picture.colors).slice(0, DRAWING.colors);
  const isDrawing = sum(main.map(([, count]) => count)) >= DRAWING.share * picture.colors.length;
  const mode = picture.native || isDrawing ? "pixelArt" : "reference";
  return { ...guessBackground(picture), mode, side: null, frame: null };
}

export function convertPicture(picture: Picture, settings: ConvertSettings): Conversion {
  const { width, height, native } = picture;
  const frame = settings.frame ?? { x: 0, y: 0, width, height };
  const colors = cutOut(picture, settings).map((color, index) =>
    cellAt(frame, (index % width) - frame.x, Math.floor(index / width) - frame.y) === null ? CLEAR : color,
  );
  const subject = { width, height, native, colors };
  const around = native ? null : boxAround(subject, (index) => colors[index] !== CLEAR);
  const crop = around ?? frame;

  const ownSide = Math.max(crop.width, crop.height);
  const side = settings.side ?? (around ? defaultSide(ownSide, colors.filter(isOpaque).length) : ownSide);
  const grid = gridOf(crop, Math.min(MAX_MAP_SIDE, side));
  const cells = pixelsByCell(subject, crop, grid);
  const averaged = settings.mode === "reference";
  const sampled = averaged ? byAverage(cells) : byVote(cells, trueColors(subject));
  // A sprite's colours are its artist's, and are left alone.
  const palette = native ? sampled.palette : liftShadows(averaged ? enliven(sampled) : sampled);
  return { map: assignTiers({ ...sampled, palette }, grid), crop };
}

function defaultSide(ownSide: number, opaquePixels: number): number {
  return Math.min(ownSide, Math.round(ownSide * Math.sqrt(DEFAULT_TILES / opaquePixels)));
}

function gridOf({ width, height }: Size, side: number): Size {
  const cells = (length: number): number =>
    Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return { width: cells(width), height: cells(height) };
}

/** The commonest colour is the easiest tier. */
function assignTiers({ palette, cells }: Sampled, { width }: Size): WorldMap {
  const order = byFrequency(cells.filter((index) => index !== CLEAR)).map(([index]) => index);
  const colors = order.map((index) => toHex(palette[index] ?? 0));
  // The tiers that are left over should be easy to tell from the picture, and from each other.
  const likeness = (spare: string): number => -Math.min(...colors.map((used) => hexDifference(used, spare)));
  while (colors.length < TIERS.length) colors.push(cheapest(DEFAULT_COLORS, likeness));
  const digits = cells.map((index) => order.indexOf(index) + 1);
  return { name: UNTITLED, colors: colors as PerTier<string>, rows: rowsOf(digits, width) };
}
