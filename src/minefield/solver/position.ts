/** There are from `fewest` to `most` mines among these cells, each of which is unknown and listed once. */
export interface Constraint {
  cells: readonly number[];
  fewest: number;
  most: number;
}

/** What is known about where the mines are. It has no geometry: a constraint may cover any cells. */
export interface Position {
  cellCount: number;
  /** The cells that may or may not be mines, each listed once. */
  unknown: readonly number[];
  /** The mines among the unknown cells. */
  mineCount: number;
  constraints: readonly Constraint[];
}
