export interface FloodRules {
  /** Takes a cell into the flood. Answers false if it cannot be taken, as when it already was. */
  enter(cell: number): boolean;
  /** Where the flood goes next from a cell that it has taken. */
  onward(cell: number): readonly number[];
}

/** The cells taken, nearest first. It is a loop, because a big opening would overflow the call stack. */
export function flood(start: number, rules: FloodRules): number[] {
  const taken = rules.enter(start) ? [start] : [];
  for (const cell of taken) {
    for (const next of rules.onward(cell)) {
      if (rules.enter(next)) taken.push(next);
    }
  }
  return taken;
}
