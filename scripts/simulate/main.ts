import { Command } from "commander";
import { addDungeonCommand } from "./dungeon.ts";
import { addRogueCommand } from "./rogue.ts";

const program = new Command("simulate")
  .description("Has a bot play many seeded runs of a game, and sums them up.")
  .helpCommand(false)
  .configureOutput({
    outputError: (message, write) =>
      write(
        `simulate: ${message
          .replace(/^error: /, "")
          .trim()
          .replace(/\s*\n\s*/g, " ")}\n`,
      ),
  });

addRogueCommand(program);
addDungeonCommand(program);

const args = process.argv.slice(2);
if (args.length === 0)
  program.error(`name a game: ${program.commands.map((game) => game.name()).join(" or ")}`);
program.parse(args, { from: "user" });
