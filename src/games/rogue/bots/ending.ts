import type { Command } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { isHole } from "./careful/knowledge.ts";
import { oddsOf } from "./careful/odds.ts";
import { stakesOf } from "./careful/worth.ts";

export const ENDINGS = {
  guessForExit: "A mine: a forced guess, with the exit unknown",
  guessToSurviveExit: "A mine: a forced guess, as leaving would kill",
  mineOverHole: "A mine: a guess, with only holes left besides",
  chosenMine: "A mine: a chosen bet",
  chosenHole: "A hole, though free to leave",
  neededHole: "A hole, with no safe way out",
  unseenTile: "A challenge tile, unseen",
  exit: "The exit",
};
export type Ending = keyof typeof ENDINGS;

/** How a run was lost, judged by what the player could see before the command that ended it. */
export function endingOf(before: View, command: Command, after: View): Ending {
  if (after.manifest.exit.remaining === 0) return "exit";
  const { bets } = oddsOf(before);
  const taken = bets.find(({ cell }) => command.type === "reveal" && cell === command.cell);
  const exitKnown = bets.some(({ exit }) => exit === 1);
  const canLeave = exitKnown && !stakesOf(before, false).leavingKills;

  if (after.lastBlow !== "mine") {
    if (!(taken && isHole(before, taken.cell))) return "unseenTile";
    return canLeave ? "chosenHole" : "neededHole";
  }
  const safe = bets.filter(({ mine, exit }) => mine === 0 && exit < 1);
  if (canLeave || safe.some(({ cell }) => !isHole(before, cell))) return "chosenMine";
  if (safe.length > 0) return "mineOverHole";
  return exitKnown ? "guessToSurviveExit" : "guessForExit";
}
