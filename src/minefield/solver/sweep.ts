import { type Budget, spend } from "./budget.ts";
import type { Component } from "./components.ts";
import { type Layer, layersOf } from "./frontier.ts";
import {
  addProductAtTotal,
  addProductWithTerm,
  binomialTally,
  chanceOfMine,
  emptyComplement,
  emptyTally,
  lengthOf,
  type Tally,
} from "./tally.ts";

/** A component that has been counted from its first group to its last. */
export interface Sweep {
  tally: Tally;
  stages: Stage[];
}

interface Stage {
  layer: Layer;
  /** The tally of the layer's group alone. */
  own: Tally;
  /** By state of the layer before: the tally of all earlier groups. */
  earlier: Tally[];
}

/** Where the chances go, and what working them out needs to know. */
export interface Answer {
  /** The mines among the unsettled cells. */
  mineCount: number;
  probabilities: Float64Array;
}

/** Answers null if the component has no layout. It pays for the way back as well. */
export function sweepForward(component: Component, budget: Budget): Sweep | null {
  const stages: Stage[] = [];
  let earlier = [binomialTally(0, 0, 0)];
  for (const layer of layersOf(component, budget)) {
    const size = layer.group.cells.length;
    const own = binomialTally(size, 0, size);
    const reached = layer.states.map(({ fewest, most }) => {
      spend(budget, 2 * (most - fewest + 1));
      return emptyTally(fewest, most);
    });
    for (const { from, to, mines } of layer.moves) {
      spend(budget, 3 * lengthOf(earlier[from] as Tally));
      addProductWithTerm(reached[to] as Tally, earlier[from] as Tally, own, mines);
    }
    stages.push({ layer, own, earlier });
    earlier = reached;
  }
  return earlier[0] ? { tally: earlier[0], stages } : null;
}

/**
 * Writes the chances of a component's cells, given the tally of every cell outside it. Going back, what comes
 * before a move times what can follow it is all the layouts that make that move.
 */
export function sweepBack({ stages }: Sweep, outside: Tally, { mineCount, probabilities }: Answer): void {
  let later = [outside];
  for (let index = stages.length - 1; index >= 0; index--) {
    const { layer, own, earlier } = stages[index] as Stage;
    const others = emptyComplement(own, mineCount);
    const onward = earlier.map((tally) => emptyComplement(tally, mineCount));
    for (const { from, to, mines } of layer.moves) {
      addProductAtTotal(others, earlier[from] as Tally, later[to] as Tally, mineCount - mines);
      addProductWithTerm(onward[from] as Tally, later[to] as Tally, own, mines);
    }
    const { cells } = layer.group;
    const chance = chanceOfMine(cells.length, own, others, mineCount);
    for (const cell of cells) probabilities[cell] = chance;
    later = onward;
  }
}
