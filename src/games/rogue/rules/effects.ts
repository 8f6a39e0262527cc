import type { Direction, EffectFlag, Mark } from "./state.ts";

/** What a hook asks the rules to do. `text` is what the log then says of it. */
export type Effect =
  | { type: "gold"; change: number; intoDebt?: boolean }
  | { type: "lives"; change: number }
  | { type: "reveal"; cell: number }
  | { type: "flag"; cells: readonly number[]; flag: EffectFlag; text: string }
  | { type: "mark"; cells: readonly number[]; mark: Mark; text: string }
  | { type: "point"; direction: Direction }
  | { type: "last"; text: string }
  | { type: "count"; value: number }
  | { type: "expose" }
  | { type: "act" | "idle"; text: string };

/** A loss takes at most what the player has. */
export const gold = (change: number): Effect => ({ type: "gold", change });
/** A loss that is taken in full, below 0 if need be. */
export const charge = (cost: number): Effect => ({ type: "gold", change: -cost, intoDebt: true });
export const lives = (change: number): Effect => ({ type: "lives", change });
export const reveal = (cell: number): Effect => ({ type: "reveal", cell });
export const flag = (cells: readonly number[], kind: EffectFlag, text: string): Effect => ({
  type: "flag",
  cells,
  flag: kind,
  text,
});
export const mark = (cells: readonly number[], kind: Mark, text: string): Effect => ({
  type: "mark",
  cells,
  mark: kind,
  text,
});
/** Puts an arrow on the tile's own cell. */
export const point = (direction: Direction): Effect => ({ type: "point", direction });
/** Starts the tile's lasting effect, which hears everything after this reveal until the level ends. */
export const last = (text: string): Effect => ({ type: "last", text });
/** Sets the source's own counter, which is 0 at the start of each level. */
export const count = (value: number): Effect => ({ type: "count", value });
/** Shows the tile's own cell, without revealing it. It makes no event, so follow it with `act`. */
export const expose = (): Effect => ({ type: "expose" });
/** Tells of something that the source did by other means, such as a modifier. */
export const act = (text: string): Effect => ({ type: "act", text });
/** Tells that there was nothing to act on. */
export const idle = (text: string): Effect => ({ type: "idle", text });
