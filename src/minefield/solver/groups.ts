import { type Budget, spend } from "./budget.ts";
import { type Clue, isBinding, type Settled } from "./settle.ts";

/** Cells under exactly the same clues. They are interchangeable, so only their number of mines matters. */
export interface Group {
  id: number;
  cells: number[];
  clues: readonly Clue[];
}

export interface Grouping {
  groups: Group[];
  /** By clue id. Absent for a clue that no longer binds. */
  groupsOf: (Group[] | undefined)[];
  /** The unsettled cells that only the mine count says anything about. */
  free: number[];
}

export function groupCells({ unsettled, cluesOf }: Settled, clueCount: number, budget: Budget): Grouping {
  const groups: Group[] = [];
  const groupsOf: (Group[] | undefined)[] = new Array(clueCount);
  const free: number[] = [];
  for (const cell of unsettled) {
    const clues = cluesOf[cell]?.filter(isBinding);
    if (!clues?.[0]) {
      free.push(cell);
      continue;
    }

    const candidates = groupsOf[clues[0].id] ?? [];
    spend(budget, candidates.length * clues.length);
    const twin = candidates.find((group) => areSame(group.clues, clues));
    if (twin) {
      twin.cells.push(cell);
      continue;
    }

    const group = { id: groups.length, cells: [cell], clues };
    groups.push(group);
    for (const { id } of clues) {
      const siblings = groupsOf[id];
      if (siblings) siblings.push(group);
      else groupsOf[id] = [group];
    }
  }
  return { groups, groupsOf, free };
}

function areSame(a: readonly Clue[], b: readonly Clue[]): boolean {
  return a.length === b.length && a.every((clue, index) => clue === b[index]);
}
