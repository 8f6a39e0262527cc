// Who is on the board that the screen is about, and where each of them stands at this moment.
import { useEffect, useSyncExternalStore } from "react";
import { useAnswer } from "#client/api/queries.ts";
import { useTickAfter } from "#client/useTick.ts";
import { clamp } from "#kernel/numbers.ts";
import type { Lane, OwnRun, Race, Racer } from "#protocol/races.ts";
import { GET_GHOSTS } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { RaceRun } from "../../data/RaceRun.ts";
import type { ServerClock } from "../../data/ServerClock.ts";
import { ghostLane } from "../../rules/run.ts";
import type { Placed } from "../../rules/scoring.ts";

const TICK_MS = 250;
const GHOST_REFRESH_MS = 2000;

export type Entrant = Racer & { lane: Lane };

/** One board as it is being raced, live or against ghosts. */
export interface Heat {
  board: number;
  ghost: boolean;
  /** Since its start, and so below zero during the countdown. */
  ms: number;
  /** Until it closes, once that is worth saying. */
  closesInMs: number | undefined;
  field: (Placed<Entrant> & { gain: number })[];
  own: Heat["field"][number] | undefined;
}

/** The time since a moment on the server's clock. It renders again four times a second, in step with that moment. */
export function useMsSince(clock: ServerClock, at: number): number {
  const ms = clock.now() - at;
  useTickAfter(TICK_MS - (((ms % TICK_MS) + TICK_MS) % TICK_MS));
  return ms;
}

const never = (): (() => void) => () => {};

/** The caller's lane: as this tab has it while they race, and then as the server has judged it. */
export function useOwnLane(own: OwnRun | null | undefined, run: RaceRun | undefined): Lane | undefined {
  const here = useSyncExternalStore(run?.lane.subscribe ?? never, () => run?.lane.get());
  return own?.lane.status === "racing" ? (here ?? own.lane) : own?.lane;
}

/** The others, as far as each had come `ms` into this board. */
export function useGhosts(race: Race, board: number, ms: number): Entrant[] {
  const { data, isError, refetch } = useAnswer(requestTo(GET_GHOSTS, { params: { code: race.code, board } }));
  // On a board that is still being raced, the ghosts grow.
  const isStale = isError || (race.phase === "racing" && race.round?.board === board);
  useEffect(() => {
    if (!isStale) return;
    const timer = setInterval(refetch, GHOST_REFRESH_MS);
    return () => {
      clearInterval(timer);
      void refetch();
    };
  }, [isStale, refetch]);
  return race.racers.flatMap((racer) => {
    const ghost = data?.ghosts.find(({ seat }) => seat === racer.seat);
    return ghost ? [{ ...racer, lane: ghostLane(ghost, ms, race.penaltySeconds * 1000) }] : [];
  });
}

/** The caller with whoever is just ahead and just behind. */
export function neighboursIn<T extends { seat: number }>(
  ranked: readonly T[],
  seat: number | undefined,
): T[] {
  const first = clamp(ranked.findIndex((each) => each.seat === seat) - 1, 0, ranked.length - 3);
  return ranked.slice(first, first + 3);
}

/** At most `most` of a ranking: the caller's neighbours, and as many of the leaders as then fit. */
export function shortList<T extends { seat: number }>(
  ranked: readonly T[],
  seat: number | undefined,
  most: number,
): T[] {
  const near = neighboursIn(ranked, seat);
  const leaders = ranked.filter((each) => !near.includes(each)).slice(0, most - near.length);
  return ranked.filter((each) => near.includes(each) || leaders.includes(each));
}
