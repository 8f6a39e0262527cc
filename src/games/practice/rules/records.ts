import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { sum } from "#kernel/numbers.ts";
import { addToTally, mergeTallies, tallySchema, totalOf } from "#kernel/tally.ts";
import { moment, type PastGame } from "#minefield/history/pastGame.ts";
import { type Mode, modeSchema } from "./modes.ts";
import { type SavedGame, savedGameSchema, usesNoFlags } from "./savedGame.ts";

export const KEPT_WINS = 200;
/** Form is the mean of this many wins. */
export const FORM_WINS = 5;

const winSchema = z.object({
  /** Which of the games begun in its mode this was, from 1. */
  number: count,
  wonAt: moment,
  elapsedMs: count,
  threeBV: count,
  clicks: z.int().check(z.minimum(1)),
});
export type Win = z.infer<typeof winSchema>;
export type Figures = Pick<Win, "elapsedMs" | "threeBV" | "clicks">;

const bestsSchema = z.object({ time: winSchema, speed: winSchema, efficiency: winSchema });
export type Bests = z.infer<typeof bestsSchema>;

/** One mode's records. The bests stand apart from the history, so they outlast it. */
export const recordsSchema = z.extend(modeSchema, {
  playedAt: moment,
  begun: tallySchema,
  won: tallySchema,
  /** Games begun since the latest win. */
  sinceWin: count,
  /** Wins in a row, up to the latest win. */
  streak: count,
  longestStreak: count,
  bests: z.nullable(bestsSchema),
  /** The game behind the best time, to watch again. */
  bestGame: z.nullable(savedGameSchema),
  /** The best time with no flag. */
  noFlagBest: z.nullable(winSchema),
  /** Oldest first. */
  history: z.array(winSchema),
});
export type Records = z.infer<typeof recordsSchema>;

export function noRecords({ spec, style }: Mode): Records {
  const tallies = { begun: {}, won: {}, sinceWin: 0, streak: 0, longestStreak: 0 };
  return { spec, style, playedAt: 0, ...tallies, bests: null, bestGame: null, noFlagBest: null, history: [] };
}

/** 3BV each second. A board that the first click clears shows no speed. */
export function speedOf({ threeBV, elapsedMs }: Figures): number {
  return elapsedMs > 0 ? (threeBV * 1000) / elapsedMs : 0;
}

export function efficiencyOf({ threeBV, clicks }: Figures): number {
  return threeBV / clicks;
}

/** A game counts from its first reveal, so walking away from a bad one ends a streak as losing it would. */
export function withBegun(records: Records, now: number, writer: string): Records {
  return {
    ...records,
    playedAt: now,
    begun: addToTally(records.begun, writer),
    sinceWin: records.sinceWin + 1,
  };
}

export function withWin(
  records: Records,
  figures: Omit<Win, "number">,
  game: SavedGame,
  writer: string,
): Records {
  const won = addToTally(records.won, writer);
  // The game may have begun before the records were erased, or before someone signed in.
  const begun = mergeTallies(records.begun, totalOf(won) > totalOf(records.begun) ? won : {});
  const win = { number: totalOf(begun), ...figures };
  const streak = records.sinceWin <= 1 ? records.streak + 1 : 1;
  const bests = betterOf(records.bests, { time: win, speed: win, efficiency: win });
  return {
    ...records,
    begun,
    won,
    sinceWin: 0,
    streak,
    longestStreak: Math.max(streak, records.longestStreak),
    bests,
    bestGame: bests.time === win ? game : records.bestGame,
    noFlagBest: fasterOf(records.noFlagBest, usesNoFlags(game) ? win : null),
    history: [...records.history, win].slice(-KEPT_WINS),
  };
}

/** One mode's records from two devices. The streak is that of whichever began a game last. */
export function mergeRecords(a: Records, b: Records): Records {
  const lead = a.playedAt - b.playedAt || a.streak - b.streak || b.sinceWin - a.sinceWin;
  const bests = b.bests ? betterOf(a.bests, b.bests) : a.bests;
  const wins = new Map([...a.history, ...b.history].map((win) => [winId(win), win]));
  return {
    ...(lead >= 0 ? a : b),
    begun: mergeTallies(a.begun, b.begun),
    won: mergeTallies(a.won, b.won),
    longestStreak: Math.max(a.longestStreak, b.longestStreak),
    bests,
    bestGame: bests?.time === a.bests?.time ? a.bestGame : b.bestGame,
    noFlagBest: fasterOf(a.noFlagBest, b.noFlagBest),
    history: [...wins.values()].sort((one, other) => one.wonAt - other.wonAt).slice(-KEPT_WINS),
  };
}

/** Two devices can give the same `number` to different games. */
function winId({ wonAt, elapsedMs }: Win): string {
  return `${wonAt} ${elapsedMs}`;
}

/** A tie stays with the earlier win. */
function betterBy(score: (win: Win) => number, ours: Win, theirs: Win): Win {
  return (score(theirs) - score(ours) || ours.wonAt - theirs.wonAt) > 0 ? theirs : ours;
}

const quicknessOf = ({ elapsedMs }: Win): number => -elapsedMs;

function fasterOf(ours: Win | null, theirs: Win | null): Win | null {
  return ours && theirs ? betterBy(quicknessOf, ours, theirs) : (ours ?? theirs);
}

function betterOf(held: Bests | null, rival: Bests): Bests {
  if (!held) return rival;
  return {
    time: betterBy(quicknessOf, held.time, rival.time),
    speed: betterBy(speedOf, held.speed, rival.speed),
    efficiency: betterBy(efficiencyOf, held.efficiency, rival.efficiency),
  };
}

/** For the wins from before the history began, or that it has let go. */
export function winsAsGames({ spec, style, history }: Records): PastGame[] {
  return history.map(({ wonAt, elapsedMs, threeBV, clicks }) => {
    const figures = { elapsedMs, threeBV, solvedThreeBV: threeBV, clicks };
    return { spec, style, endedAt: wonAt, won: true, unranked: null, ...figures };
  });
}

/** The streak that a next win would add to. A game that is still `underWay` has not broken it. */
export function liveStreak({ sinceWin, streak }: Records, underWay: boolean): number {
  return sinceWin <= Number(underWay) ? streak : 0;
}

/** The mean of each value and the few before it. */
export function formOf(values: readonly number[]): number[] {
  return values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - FORM_WINS), index + 1);
    return sum(recent) / recent.length;
  });
}
