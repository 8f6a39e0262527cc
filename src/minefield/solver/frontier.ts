import { type Budget, spend } from "./budget.ts";
import type { Component } from "./components.ts";
import type { Group } from "./groups.ts";

/**
 * Partway through a component, all that matters about the groups already filled is how many mines they gave to
 * each unfinished clue. Layouts that agree on that share one state, which is why none is ever listed.
 */
interface State {
  /** The range of mines that the filled groups hold in all. */
  fewest: number;
  most: number;
}

/** Putting `mines` in a group leads from one state to another, each named by its index in its own layer. */
interface Move {
  from: number;
  to: number;
  mines: number;
}

/** Every way to fill one more group, and the states that result. */
export interface Layer {
  group: Group;
  moves: Move[];
  states: State[];
}

interface KeyedState extends State {
  index: number;
  /** By slot: the mines given to the clue that holds the slot. */
  given: readonly number[];
  nextInBucket: KeyedState | undefined;
}

/** What a clue asks when one of its groups is filled. */
interface Demand {
  slot: number;
  fewest: number;
  most: number;
  /** The clue's cells in later groups. */
  cellsLeft: number;
}

/** Making a move costs about as much time and memory as this many multiplications. */
const STEPS_PER_MOVE = 32;

/** The last layer has one state, with every clue met, or none if the clues contradict each other. */
export function layersOf(component: Component, budget: Budget): Layer[] {
  const { demands, slotCount } = planDemands(component);
  const given: number[] = [];
  for (let slot = 0; slot < slotCount; slot++) given.push(0);
  let states: KeyedState[] = [{ fewest: 0, most: 0, index: 0, given, nextInBucket: undefined }];
  return component.map((group, index) => {
    const layer = fillGroup(states, group, demands[index] as Demand[], budget);
    states = layer.states;
    return layer;
  });
}

/** A clue holds a slot from its first group to its last, so a state is only as wide as the widest front. */
function planDemands(component: Component): { demands: Demand[][]; slotCount: number } {
  const latest = new Map<number, Demand>();
  const freeSlots: number[] = [];
  let slotCount = 0;
  const demands = component.map(({ cells, clues }) => {
    const ofGroup = clues.map(({ id, fewest, most, unsettledCount }) => {
      const before = latest.get(id);
      const slot = before?.slot ?? freeSlots.pop() ?? slotCount++;
      const demand = { slot, fewest, most, cellsLeft: (before?.cellsLeft ?? unsettledCount) - cells.length };
      latest.set(id, demand);
      return demand;
    });
    for (const { slot, cellsLeft } of ofGroup) if (cellsLeft === 0) freeSlots.push(slot);
    return ofGroup;
  });
  return { demands, slotCount };
}

function fillGroup(
  before: readonly KeyedState[],
  group: Group,
  demands: readonly Demand[],
  budget: Budget,
): Layer & { states: KeyedState[] } {
  const moves: Move[] = [];
  const states: KeyedState[] = [];
  const buckets: (KeyedState | undefined)[] = new Array(2 * before.length + group.cells.length);
  for (const from of before) {
    let fewest = 0;
    let most = group.cells.length;
    for (const demand of demands) {
      const given = from.given[demand.slot] as number;
      fewest = Math.max(fewest, demand.fewest - given - demand.cellsLeft);
      most = Math.min(most, demand.most - given);
    }
    for (let mines = fewest; mines <= most; mines++) {
      spend(budget, STEPS_PER_MOVE + from.given.length);
      const given = give(from.given, demands, mines);
      const bucket = hashOf(given) % buckets.length;
      let to = buckets[bucket];
      while (to && !areEqual(to.given, given)) to = to.nextInBucket;
      if (to) {
        to.fewest = Math.min(to.fewest, from.fewest + mines);
        to.most = Math.max(to.most, from.most + mines);
      } else {
        const index = states.length;
        to = {
          fewest: from.fewest + mines,
          most: from.most + mines,
          index,
          given,
          nextInBucket: buckets[bucket],
        };
        buckets[bucket] = to;
        states.push(to);
      }
      moves.push({ from: from.index, to: to.index, mines });
    }
  }
  return { group, moves, states };
}

function give(before: readonly number[], demands: readonly Demand[], mines: number): number[] {
  const given = before.slice();
  for (const { slot, fewest, most, cellsLeft } of demands) {
    const total = (given[slot] as number) + mines;
    // Once a range is met whatever comes next, the exact number is forgotten so that more states merge.
    const isMet = total >= fewest && total + cellsLeft <= most;
    given[slot] = cellsLeft === 0 ? 0 : isMet ? fewest : total;
  }
  return given;
}

function hashOf(given: readonly number[]): number {
  let hash = 0;
  for (const mines of given) hash = Math.imul(hash ^ (hash >>> 15) ^ mines, 0x9e3779b1);
  return hash >>> 2;
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  for (let slot = 0; slot < a.length; slot++) if (a[slot] !== b[slot]) return false;
  return true;
}
