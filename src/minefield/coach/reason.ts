import { unique } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { type Budget, OutOfSteps } from "../solver/budget.ts";
import { type Clue, type Evidence, type Finding, type Findings, provedBy } from "./clues.ts";
import { type Claim, type ProofStep, stepsTo } from "./steps.ts";

/** Why a cell is safe, or a mine. */
export interface Reason extends Claim {
  /** The cells of the numbers that it rests on. */
  numbers: number[];
  usesCount: boolean;
  /** Mines that it takes as found: those in plain sight and, with the count, all that the numbers alone prove. */
  givenMines: number[];
  steps: ProofStep[];
}

interface Proof {
  claim: Claim;
  clues: readonly Clue[];
  given: Findings;
}

/** A step here is one cell of one clue looked at. */
const MAX_STEPS = 1_500_000;
/** Sets of numbers are tried in order of size until there are more of one size than this. */
const MOST_SETS = 2500;
/** How many proofs are worked through to pick the easiest. */
const MOST_RIVALS = 12;
/** A reason that needs a supposition gives way to an easier one among this many numbers nearby. */
const MOST_NEARBY = 24;

/**
 * The smallest reason why one of `cells` is as `finding` says. A tie goes to the easier reason, and then to the
 * earlier cell. If it needs a supposition, and more numbers make an easier reason, it is that one instead. Null if there
 * is none, or if the search gives up.
 */
export function smallestReason(
  evidence: Evidence,
  cells: readonly number[],
  finding: Finding,
): Reason | null {
  const budget = { stepsLeft: MAX_STEPS };
  const claims = cells.map((cell) => ({ cell, finding }));
  let best: Reason | null = null;
  try {
    const small = smallestProofs(evidence, claims, budget);
    const proofs = small.length > 0 ? small : trimmedProofs(evidence, claims, budget);
    const [first] = proofs
      .slice(0, MOST_RIVALS)
      .map((proof) => ({ proof, reason: reasonFrom(proof, budget) }))
      .sort(
        ({ reason: a }, { reason: b }) => a.numbers.length - b.numbers.length || effortOf(a) - effortOf(b),
      );
    if (!first) return null;
    best = first.reason;
    if (best.steps.every(({ rule }) => rule === "deduce")) return best;

    const nearby = spreadFrom(evidence, evidence.numbersBeside(best.cell)).slice(0, MOST_NEARBY);
    const wider = reasonFrom({ ...first.proof, clues: unique([...first.proof.clues, ...nearby]) }, budget);
    return effortOf(wider) < effortOf(best) ? wider : best;
  } catch (error) {
    if (error instanceof OutOfSteps) return best;
    throw error;
  } finally {
    if (evidence.account) evidence.account.stepsLeft -= MAX_STEPS - budget.stepsLeft;
  }
}

function reasonFrom({ claim, clues, given }: Proof, budget: Budget): Reason {
  const steps = stepsTo(claim, clues, given, budget);
  const used = new Set(steps.flatMap((step) => step.clues.map(({ at }) => at)));
  const numbers = [...used].filter((at) => at !== null);
  return { ...claim, numbers, usesCount: used.has(null), givenMines: [...given.keys()], steps };
}

function effortOf({ steps }: Reason): number {
  return sum(steps.map(({ rule, clues }) => (rule === "deduce" ? 1 : 5) + clues.length ** 2));
}

function linkedTo(evidence: Evidence, { cells }: Clue): Clue[] {
  return cells.flatMap(evidence.numbersBeside);
}

/** Tries every linked set of one number, then of two, and so on, so what it finds cannot be bettered. */
function smallestProofs(evidence: Evidence, claims: readonly Claim[], budget: Budget): Proof[] {
  const given = evidence.shown;
  let sets = unique(claims.flatMap(({ cell }) => evidence.numbersBeside(cell))).map((clue) => [clue]);
  while (sets.length > 0 && sets.length <= MOST_SETS) {
    const proofs = sets.flatMap((clues) => {
      const proved = provedBy(clues, given, budget);
      const claim = claims.find(({ cell, finding }) => proved.get(cell) === finding);
      return claim ? [{ claim, clues, given }] : [];
    });
    if (proofs.length > 0) return proofs.sort((a, b) => claims.indexOf(a.claim) - claims.indexOf(b.claim));

    const larger = new Map<string, Clue[]>();
    for (const clues of sets) {
      if (larger.size > MOST_SETS) break;
      for (const next of new Set(clues.flatMap((clue) => linkedTo(evidence, clue)))) {
        if (clues.includes(next)) continue;
        const grown = [...clues, next].sort((a, b) => Number(a.at) - Number(b.at));
        larger.set(grown.map(({ at }) => at).join(), grown);
      }
    }
    sets = [...larger.values()];
  }
  return [];
}

/** Starts from all that could bear on a claim, and drops what it can do without. The count comes in only if it must. */
function trimmedProofs(evidence: Evidence, claims: readonly Claim[], budget: Budget): Proof[] {
  const byNumbers = new Map(evidence.shown);
  const visited = new Set<Clue>();
  for (const clue of evidence.numbers) {
    if (visited.has(clue)) continue;
    const linked = spreadFrom(evidence, [clue]);
    for (const each of linked) visited.add(each);
    for (const [cell, finding] of provedBy(linked, evidence.shown, budget)) byNumbers.set(cell, finding);
  }

  const plain = claims.filter(({ cell, finding }) => byNumbers.get(cell) === finding);
  if (plain.length > 0) {
    return plain.slice(0, MOST_RIVALS).map((claim) => {
      const nearestFirst = spreadFrom(evidence, evidence.numbersBeside(claim.cell));
      return trim({ claim, clues: [], given: evidence.shown }, nearestFirst, budget);
    });
  }

  const given = new Map([...byNumbers].filter(([, finding]) => finding === "mine"));
  const proved = provedBy([evidence.count, ...evidence.numbers], given, budget);
  return claims
    .filter(({ cell, finding }) => proved.get(cell) === finding)
    .slice(0, MOST_RIVALS)
    .map((claim) => trim({ claim, clues: [evidence.count], given }, evidence.numbers, budget));
}

/** The numbers that are linked to these through unknown cells, nearest first. */
function spreadFrom(evidence: Evidence, start: readonly Clue[]): Clue[] {
  const reached = new Set(start);
  for (const clue of reached) for (const next of linkedTo(evidence, clue)) reached.add(next);
  return [...reached];
}

/** Completes a proof from `spare`. The shortest run of them that works must need its last, so that one is kept. */
function trim({ claim, clues, given }: Proof, spare: readonly Clue[], budget: Budget): Proof {
  const holdsWith = (count: number): boolean =>
    provedBy([...clues, ...spare.slice(0, count)], given, budget).get(claim.cell) === claim.finding;
  if (holdsWith(0)) return { claim, clues, given };
  let [tooFew, enough] = [0, spare.length];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (holdsWith(middle)) enough = middle;
    else tooFew = middle;
  }
  return trim({ claim, clues: [...clues, spare[tooFew] as Clue], given }, spare.slice(0, tooFew), budget);
}
