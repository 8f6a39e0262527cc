import { byFrequency } from "#kernel/lists.ts";
import { addTo, median, sum } from "#kernel/numbers.ts";
import { type Sample, seedsOf } from "#kernel/sample.ts";
import type { Rogue } from "../rules/createGame.ts";
import type { Setup } from "../rules/state.ts";
import { type Bot, type PlayedRun, playRun } from "./playRun.ts";

export interface SurveyPlan extends Sample {
  setup: Setup;
}

export interface Survey {
  runs: number;
  wins: number;
  stuck: number;
  /** From level 1. */
  deathsByLevel: number[];
  /** By the source of the last blow. */
  causesOfDeath: Record<string, number>;
  /** Of all runs, by source. */
  livesLost: Record<string, number>;
  /** The share of those that were lost while the exit showed, and leaving would have cost no life. */
  lostWithWayOut: number;
  /** Cells opened by hand in a win. Both medians are null without a win. */
  medianDigs: number | null;
  medianRelicsInWins: number | null;
  /** For each item that some winner owned, the share of wins that did, from 0 to 1. */
  shareOfWins: Record<string, number>;
  /** The ruleset's items that changed nothing. One with a modifier takes effect by being bought. */
  neverTookEffect: string[];
}

export function survey(game: Rogue, bot: Bot, { setup, runs, seed }: SurveyPlan): Survey {
  const book = game.bookOf({ setup });
  const tookEffect = new Set(["safe", "number", "rock"]);
  const bought = new Set<string>();
  const livesLost: Record<string, number> = {};
  let lostWithWayOut = 0;
  const endings = seedsOf({ runs, seed }).map((each) => {
    const run = playRun(game, bot, setup, each);
    for (const source of sourcesOfEffects(run)) tookEffect.add(source);
    for (const event of run.events) {
      if (event.type === "lives" && event.change < 0) addTo(livesLost, event.source, -event.change);
      if (event.type === "bought" || event.type === "familyJoined") bought.add(event.item);
    }
    lostWithWayOut += run.lostWithWayOut;
    const { level, lastBlow, relics, bag, totals, expedition } = run.view;
    const gear = expedition ? [...expedition.tools.map(({ id }) => id), ...expedition.supplies] : [];
    return {
      outcome: run.outcome,
      level,
      lastBlow,
      relics,
      digs: totals.digs,
      owned: new Set([...relics, ...bag, ...gear]),
    };
  });
  const wins = endings.filter(({ outcome }) => outcome === "won");
  const deaths = endings.filter(({ outcome }) => outcome === "lost");
  const owners = byFrequency(wins.flatMap(({ owned }) => [...owned]));

  return {
    runs,
    wins: wins.length,
    stuck: runs - wins.length - deaths.length,
    deathsByLevel: book.ruleset.stages.map(
      (_, index) => deaths.filter(({ level }) => level === index + 1).length,
    ),
    causesOfDeath: Object.fromEntries(byFrequency(deaths.flatMap(({ lastBlow }) => lastBlow ?? []))),
    livesLost: Object.fromEntries(Object.entries(livesLost).sort(([, a], [, b]) => b - a)),
    lostWithWayOut: lostWithWayOut / (sum(Object.values(livesLost)) || 1),
    medianDigs: median(wins.map(({ digs }) => digs)),
    medianRelicsInWins: median(wins.map(({ relics }) => relics.length)),
    shareOfWins: Object.fromEntries(owners.map(([item, count]) => [item, count / wins.length])),
    neverTookEffect: [...book.items.values()]
      .filter((item) => item.kind !== "rule" && !tookEffect.has(item.id))
      .filter((item) => !("modifiers" in item && bought.has(item.id)))
      .map(({ id }) => id),
  };
}

function* sourcesOfEffects({ events }: PlayedRun): Iterable<string> {
  for (const event of events) {
    if ("source" in event && event.type !== "idled") yield event.source;
    if (event.type === "levelCleared") yield "exit";
  }
}
