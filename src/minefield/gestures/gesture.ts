/** What the player meant, before any rules have looked at it. */
export interface Gesture {
  kind: "reveal" | "flag" | "chord";
  cell: number;
}

/** What is being held down: one cell, or a cell and its neighbours for a chord. */
export interface Press {
  cell: number;
  wide: boolean;
}
