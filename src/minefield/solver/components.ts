import { type Budget, spend } from "./budget.ts";
import type { Group, Grouping } from "./groups.ts";
import type { Clue } from "./settle.ts";

/** Groups joined by clues, in the order in which to count them. Only the mine count ties it to the others. */
export type Component = readonly Group[];

interface Walk {
  groupsOf: Grouping["groupsOf"];
  budget: Budget;
  /** By group id. */
  isTaken: (true | undefined)[];
  /** By clue id: some group of the clue is taken. */
  isBegun: (true | undefined)[];
  /** By clue id: the last search that met the clue. It saves clearing a set for each search. */
  metBy: (number | undefined)[];
  search: number;
}

export function componentsOf({ groups, groupsOf }: Grouping, budget: Budget): Component[] {
  const walk: Walk = {
    groupsOf,
    budget,
    isTaken: new Array(groups.length),
    isBegun: new Array(groupsOf.length),
    metBy: new Array(groupsOf.length),
    search: 0,
  };
  const components: Component[] = [];
  for (const group of groups) {
    if (!walk.isTaken[group.id]) components.push(takeFrom(walk, farthestFrom(walk, group.clues[0] as Clue)));
  }
  return components;
}

/** Starting at an end of a component leaves one front to carry along it instead of two. */
function farthestFrom(walk: Walk, start: Clue): Clue {
  const search = ++walk.search;
  const queue = [start];
  walk.metBy[start.id] = search;
  for (const clue of queue) {
    for (const group of walk.groupsOf[clue.id] as Group[]) {
      spend(walk.budget, group.clues.length);
      for (const other of group.clues) {
        if (walk.metBy[other.id] !== search) queue.push(other);
        walk.metBy[other.id] = search;
      }
    }
  }
  return queue[queue.length - 1] as Clue;
}

/**
 * Counting is exponential in the number of clues that are begun but not finished, so this always finishes the
 * clue that begins the fewest others.
 */
function takeFrom(walk: Walk, start: Clue): Component {
  const component: Group[] = [];
  const front = [start];
  walk.isBegun[start.id] = true;
  while (front.length > 0) {
    for (const group of walk.groupsOf[removeCheapest(walk, front).id] as Group[]) {
      if (walk.isTaken[group.id]) continue;
      walk.isTaken[group.id] = true;
      component.push(group);
      for (const clue of group.clues) {
        if (!walk.isBegun[clue.id]) front.push(clue);
        walk.isBegun[clue.id] = true;
      }
    }
  }
  return component;
}

/** A tie goes to the oldest clue, which keeps the front from running away along one edge. */
function removeCheapest(walk: Walk, front: Clue[]): Clue {
  let cheapest = 0;
  let lowestCost = Number.POSITIVE_INFINITY;
  for (let index = 0; index < front.length && lowestCost > 0; index++) {
    const cost = cluesBegunBy(walk, front[index] as Clue);
    if (cost < lowestCost) {
      cheapest = index;
      lowestCost = cost;
    }
  }
  const clue = front[cheapest] as Clue;
  for (let index = cheapest + 1; index < front.length; index++) front[index - 1] = front[index] as Clue;
  front.pop();
  return clue;
}

function cluesBegunBy(walk: Walk, clue: Clue): number {
  const search = ++walk.search;
  let count = 0;
  for (const group of walk.groupsOf[clue.id] as Group[]) {
    spend(walk.budget, group.clues.length);
    if (walk.isTaken[group.id]) continue;
    for (const { id } of group.clues) {
      if (!walk.isBegun[id] && walk.metBy[id] !== search) count++;
      walk.metBy[id] = search;
    }
  }
  return count;
}
