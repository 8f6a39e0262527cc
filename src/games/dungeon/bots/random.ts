import { pickOne } from "../../../kernel/random.ts";
import type { Bot } from "./Seat.ts";

/** Picks any legal command, and stops after so many, or at the first that is missing or refused. */
export function randomFor(commands: number): Bot {
  return (seat) => {
    for (let sent = 0; sent < commands; sent++) {
      const legal = seat.legalCommands;
      // A type first, or the many ways to walk and trade would crowd out the one way to fight.
      const type = pickOne(seat.random, [...new Set(legal.map((command) => command.type))]);
      const command = pickOne(
        seat.random,
        legal.filter((candidate) => candidate.type === type),
      );
      if (!command || !seat.send(command)) return;
    }
    seat.resign();
  };
}
