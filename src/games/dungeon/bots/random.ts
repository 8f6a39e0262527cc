import { unique } from "#kernel/lists.ts";
import { pickOne, randomBelow } from "#kernel/random.ts";
import type { Bot } from "./Seat.ts";

/** In a fight it meddles one time in this many. Any more often, and it would run from them all. */
const MEDDLES_ONCE_IN = 12;

/** Picks any legal command, and stops after so many, or at the first that is missing or refused. */
export function randomFor(commands: number): Bot {
  return (seat) => {
    for (let sent = 0; sent < commands; sent++) {
      const watches = seat.isFighting && randomBelow(seat.random, MEDDLES_ONCE_IN) > 0;
      const legal = seat.legalCommands.filter(({ type }) => !watches || type === "step");
      // A type first, or the many ways to walk and trade would crowd out the one way to fight.
      const type = pickOne(seat.random, unique(legal.map((command) => command.type)));
      const command = pickOne(
        seat.random,
        legal.filter((candidate) => candidate.type === type),
      );
      if (!command || !seat.send(command)) return;
    }
    seat.resign();
  };
}
