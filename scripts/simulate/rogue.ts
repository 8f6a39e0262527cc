import { type Command, InvalidArgumentError, Option } from "commander";
import { BOTS, type BotName } from "#games/rogue/bots/bots.ts";
import { type Survey, survey } from "#games/rogue/bots/survey.ts";
import { rogue } from "#games/rogue/content/game.ts";
import { RULESETS } from "#games/rogue/content/offered.ts";
import { type SharedOptions, withSharedOptions } from "./options.ts";
import { formatTable, percent, type Row } from "./table.ts";

interface RogueOptions extends SharedOptions {
  rules: string;
  bot: BotName;
  depth?: number;
  kit?: string;
}

function parseDepth(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function addRogueCommand(program: Command): void {
  const rulesets = RULESETS.map(({ id }) => id);
  const command = program
    .command("rogue")
    .description("the Minesweeper roguelike")
    .addOption(new Option("--rules <ruleset>", "what to play").choices(rulesets).default("descent"))
    .addOption(new Option("--bot <name>", "who plays").choices(Object.keys(BOTS)).default("careful"))
    .option("--depth <number>", "Descent's difficulty, from 1", parseDepth)
    .option("--kit <name>", "what a run of Descent starts with");

  withSharedOptions(command).action((options: RogueOptions) => {
    const { rules, bot, depth, kit, runs, seed, json } = options;
    const setup = { ruleset: rules, depth, kit };
    const started = rogue.start(setup, seed);
    if ("refused" in started) command.error(`error: ${started.reason}`);
    const result = survey(rogue, BOTS[bot], { setup, runs, seed });
    console.log(
      json ? JSON.stringify({ rules, bot, depth, kit, seed, ...result }) : tableOf(options, result),
    );
  });
}

function tableOf({ rules, bot, seed }: RogueOptions, result: Survey): string {
  const { runs, wins, stuck } = result;
  const { items } = rogue.bookOf({ setup: { ruleset: rules } });
  const nameOf = (id: string): string => items.get(id)?.name ?? `The ${id}`;
  const rowsOf = (counts: Record<string, number>, show: (count: number) => Row[1] = Number): Row[] =>
    Object.entries(counts).map(([id, count]) => [nameOf(id), show(count)]);
  return formatTable({
    [`The ${bot} bot on ${rules}, seeds ${seed}-1 to ${seed}-${runs}`]: [
      ["Runs", runs],
      ["Wins", wins],
      ["Win rate", percent(wins / runs)],
      ["Stuck", stuck],
      ["Median digs in wins", result.medianDigs ?? "none"],
      ["Median relics in wins", result.medianRelicsInWins ?? "none"],
      ["Lives lost with a safe way out known", percent(result.lostWithWayOut)],
    ],
    "Deaths by level": result.deathsByLevel.map((deaths, index): Row => [`Level ${index + 1}`, deaths]),
    "Causes of death": rowsOf(result.causesOfDeath),
    "Lives lost": rowsOf(result.livesLost),
    "Share of wins": rowsOf(result.shareOfWins, percent),
    "Never took effect": result.neverTookEffect.map((id): Row => [nameOf(id), ""]),
  });
}
