import { percentChance } from "#kernel/numbers.ts";
import type { Guess } from "../advice/guess.ts";
import type { GuessReason } from "../advice/reasons.ts";

/** The cells besides the guess that its reason speaks of. They are shown striped. */
export function stripedBy({ cell, why }: Guess): number[] {
  return "cells" in why ? why.cells.filter((other) => other !== cell) : [];
}

/** Why the ringed cell is the one to open. It follows a sentence that gives the cell's chance of a mine. */
export function whyGuessWords(guess: Guess): string {
  const { why, chance, leastChance } = guess;
  const striped = stripedBy(guess).length === 1 ? "the striped cell" : "the striped cells";
  // Odds that read the same are the same to a player.
  const isSafest = percentChance(chance) === percentChance(leastChance);
  const safer = isSafest ? "" : `The safest cell is at ${percentChance(leastChance)}%, but `;
  switch (why.kind) {
    case "fifty_fifty":
      return why.isCertain
        ? `It is in a 50/50 with ${striped}, which nothing can ever settle, so waiting gains nothing.`
        : `If it is a mine, then it is in a 50/50 with ${striped}, which nothing could ever settle. So waiting would not make it safer.`;
    case "pocket":
      return `It is walled in with ${striped}, so nothing else can help there. The best play from it clears ${why.wins} of their ${why.layouts} layouts, and no start clears more.`;
    case "endgame": {
      const share = `from it wins ${why.wins} of the ${why.layouts} layouts that still fit`;
      const rivals = why.isBest ? "No other cell wins more." : "The coach found none that wins more.";
      return `${isSafest ? "The" : `${safer}safety is not all: the`} best play ${share}. ${rivals}`;
    }
    case "look_ahead":
      return `${isSafest ? "None is safer." : `${safer}this one ${edgeWords(why)}.`} ${progressWords(why)}`.trim();
    case "safest":
      return "None is safer.";
  }
}

type LookAhead = GuessReason & { kind: "look_ahead" };

function edgeWords({ headsOffFiftyFifty }: LookAhead): string {
  return headsOffFiftyFifty ? "may head off a 50/50" : "leaves a better next move";
}

function progressWords({ progress }: LookAhead): string {
  if (progress === 0) return "";
  if (progress === 1) return "If it is safe, its number is sure to prove another cell safe.";
  return `If it is safe, its number proves another cell safe ${percentChance(progress)}% of the time.`;
}
