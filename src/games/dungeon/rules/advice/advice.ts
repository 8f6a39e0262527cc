import type { Game } from "../state/Turn.ts";
import { type Candidate, type Change, candidatesFor } from "./changes.ts";
import { type Replay, replay } from "./replay.ts";

/** How the next try will go. */
export interface Prospect extends Pick<Replay, "wins" | "foesLeft"> {
  /** A win that other luck could turn. */
  narrow: boolean;
}

export type Advice = Candidate & Prospect;

/** What replaying a lost fight has found. */
export interface Findings {
  unchanged: Prospect;
  /** The best first: those that win, or else those that get clearly further. Often there is none. */
  advice: Advice[];
  /** How many changes were replayed, and in how many steps. */
  tried: number;
  steps: number;
}

/** No replay begins past this. It is some 100 fights of the usual length. */
const MOST_STEPS = 6000;
const MOST_SHOWN = 3;
/** In percent of the foes' HP. Less than this may be no more than luck. */
const CLEARLY_FURTHER = 10;
const OTHER_LUCK = ["luck/1", "luck/2"];

/** Two ways to mend one rule, or to bring in one spell, are one piece of advice. */
function subjectOf(change: Change): string {
  if ("rule" in change) return `rule ${change.rule}`;
  return change.do === "swap" ? change.spell : change.do;
}

/** Lower is better. */
function rankOf({ foesLeft, narrow }: Prospect): number {
  return foesLeft + (narrow ? 0.5 : 0);
}

/**
 * Replays a lost fight with one thing changed at a time, and yields between replays so that a screen stays
 * responsive. It returns nothing unless the game is at a defeat.
 */
export function* studyDefeat(game: Game): Generator<void, Findings | undefined> {
  const asItIs = game.state.scene.kind === "defeat" && replay(game, []);
  if (!asItIs) return undefined;
  let { steps } = asItIs;
  let tried = 0;

  function prospectOf({ wins, foesLeft }: Replay, commands: Candidate["commands"]): Prospect {
    const losesWith = (luck: string): boolean => {
      const other = replay(game, commands, luck);
      steps += other?.steps ?? 0;
      return !other?.wins;
    };
    return { wins, foesLeft, narrow: wins && OTHER_LUCK.some(losesWith) };
  }

  const unchanged = prospectOf(asItIs, []);
  const found = new Map<string, Advice>();
  const sureWins = (): number => [...found.values()].filter((advice) => rankOf(advice) === 0).length;
  for (const candidate of rankOf(unchanged) === 0 ? [] : candidatesFor(game, asItIs.battle)) {
    if (steps >= MOST_STEPS || sureWins() >= MOST_SHOWN) break;
    yield;
    const subject = subjectOf(candidate.change);
    const rival = rankOf(found.get(subject) ?? unchanged);
    const result = rival > 0 && replay(game, candidate.commands);
    if (!result) continue;
    tried++;
    steps += result.steps;
    if (!result.wins && result.foesLeft > unchanged.foesLeft - CLEARLY_FURTHER) continue;
    const advice = { ...candidate, ...prospectOf(result, candidate.commands) };
    if (rankOf(advice) < rival) found.set(subject, advice);
  }

  const ranked = [...found.values()].sort((a, b) => rankOf(a) - rankOf(b));
  const advice = ranked.filter(({ wins }) => wins || !ranked[0]?.wins).slice(0, MOST_SHOWN);
  return { unchanged, advice, tried, steps };
}
