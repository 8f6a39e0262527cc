import type { Budget } from "./budget.ts";
import { type Answer, type Sweep, sweepBack } from "./sweep.ts";
import { addProduct, binomialTally, emptyComplement, emptyTally, type Tally } from "./tally.ts";

/**
 * Components, multiplied in pairs. Each needs the tally of all the others, and a tree gives them that without
 * dividing and without keeping a full-length product for each one.
 */
export type Product = Sweep | { tally: Tally; factors: [Product, Product] };

export function multiply(sweeps: readonly Sweep[], budget: Budget): Product {
  if (sweeps.length <= 1) return sweeps[0] ?? { tally: binomialTally(0, 0, 0), stages: [] };
  const half = sweeps.length >> 1;
  const left = multiply(sweeps.slice(0, half), budget);
  const right = multiply(sweeps.slice(half), budget);
  const tally = emptyTally(left.tally.fewest + right.tally.fewest, left.tally.most + right.tally.most);
  addProduct(tally, left.tally, right.tally, budget);
  return { tally, factors: [left, right] };
}

/** Writes the chances of a product's cells, given the tally of every cell outside it. */
export function writeChances(product: Product, outside: Tally, answer: Answer, budget: Budget): void {
  if (!("factors" in product)) {
    sweepBack(product, outside, answer);
    return;
  }
  const [left, right] = product.factors;
  for (const factor of product.factors) {
    const others = emptyComplement(factor.tally, answer.mineCount);
    addProduct(others, outside, (factor === left ? right : left).tally, budget);
    writeChances(factor, others, answer, budget);
  }
}
