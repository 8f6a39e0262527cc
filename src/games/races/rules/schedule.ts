// When boards start and close. No timer runs a race: each request asks what has come due.
import { clamp } from "#kernel/numbers.ts";
import type { BoardSpec } from "#minefield/boardSpec.ts";
import type { Lane, Race } from "#protocol/races.ts";
import { NETWORK_ALLOWANCE_MS } from "./run.ts";

export const COUNTDOWN_MS = 5000;
/** Between boards. It shows the last one's results, and ends with the countdown. */
export const INTERMISSION_MS = 12_000;
const SHORTEST_LAST_CALL_MS = 60_000;

/** A poll notes that its racer is there at most this often, so that most polls write nothing. */
export const HEARTBEAT_MS = 8000;
/** After this long unheard from, a racer is shown as away, and is not the host. */
export const AWAY_MS = 45_000;
/** How long a board waits for someone unheard from: briefly if they have opened nothing, and longer if they have. */
export const PATIENCE_MS = { unstarted: 20_000, started: 120_000 };
/** A race that nobody has looked at for this long is over, whatever boards it had left. */
export const ABANDONED_MS = 10 * 60_000;

/** One board of a race, once it has been given a start. */
export interface Round {
  seed: string;
  startsAt: number;
  closesAt: number;
  /** Half of the field has finished, and `closesAt` has been brought forward. */
  lastCall: boolean;
}

interface Attendance {
  seenAt: number;
  left: boolean;
}

export function timeLimitMs({ mineCount }: BoardSpec): number {
  return 120_000 + 8000 * mineCount;
}

export function isAway({ seenAt, left }: Attendance, now: number): boolean {
  return left || now - seenAt > AWAY_MS;
}

/** The first to have joined, of those who are there. So the role passes on, and comes back. */
export function hostOf<T extends Attendance>(inSeatOrder: readonly T[], now: number): T | undefined {
  return inSeatOrder.find((racer) => !isAway(racer, now));
}

/** A last move that was made in time may still be on its way. */
export function isTooLate(closesAt: number, now: number): boolean {
  return now > closesAt + NETWORK_ALLOWANCE_MS;
}

export type DueChange = { kind: "close" } | { kind: "lastCall"; closesAt: number };

export function dueChange(
  round: Round,
  field: readonly (Attendance & { lane: Lane })[],
  now: number,
): DueChange | undefined {
  if (now < round.startsAt) return undefined;
  const awaited = field.filter(
    ({ lane, left, seenAt }) =>
      lane.status === "racing" &&
      !left &&
      now - seenAt <= PATIENCE_MS[lane.progress > 0 ? "started" : "unstarted"],
  );
  if (awaited.length === 0 || isTooLate(round.closesAt, now)) return { kind: "close" };

  const finished = field.filter(({ lane }) => lane.status === "finished");
  if (round.lastCall || finished.length < awaited.length) return undefined;
  // The rest get as long again. That counts from the last start, if a handicap still holds someone back.
  const from = Math.max(now, ...awaited.map(({ lane }) => round.startsAt + lane.waitMs));
  const closesAt = from + Math.max(SHORTEST_LAST_CALL_MS, now - round.startsAt);
  return { kind: "lastCall", closesAt: Math.min(round.closesAt, closesAt) };
}

/** A move reaches a rival in two polls, the mover's and theirs. */
const POLL_MS = { racing: 500, lobby: 1000, ended: 2000, notJoined: 3000, idle: 15_000 };

/**
 * From one poll to the next. One is timed for the moment that the caller's seed is given out. A page that is out of
 * sight with no board to play, or that was left open long after the end, asks just often enough
 * not to be taken for away.
 */
export function pollIntervalMs({ phase, round, you }: Race, now: number, isHidden = false): number {
  const isLongOver = phase === "ended" && now > (round?.closesAt ?? now) + ABANDONED_MS;
  if ((isHidden || isLongOver) && you?.run?.lane.status !== "racing") return POLL_MS.idle;
  if (!you) return POLL_MS.notJoined;
  const { run } = you;
  if (run?.lane.status !== "racing") return POLL_MS[phase];
  if (run.seed !== null) return POLL_MS.racing;
  return clamp(run.startsAt + run.lane.waitMs - now, 0, POLL_MS.racing);
}
