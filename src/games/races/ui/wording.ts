import { formatRecord } from "#client/format.ts";
import { percentDone } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { FULL_PROGRESS, type Lane, type Race } from "#protocol/races.ts";

export function describeTerms({ boards, penaltySeconds, handicaps }: Race): string {
  return `${countOf(boards.length, "board")} · ${penaltySeconds} s a mine${handicaps ? " · handicaps" : ""}`;
}

/** A time if the board was cleared, and otherwise how much of it was. */
export function describeLane({ timeMs, progress }: Lane): string {
  return timeMs === null ? `${percentDone(progress, FULL_PROGRESS)}%` : formatRecord(timeMs);
}

/** A ranked time and its parts, since a replay's clock shows only the time in play. Null for a board not cleared. */
export function explainTime(
  { timeMs, mines, waitMs }: Lane,
  playedMs: number,
  penaltySeconds: number,
): string | null {
  if (timeMs === null) return null;
  const penalty = mines * penaltySeconds;
  const lateMs = timeMs - playedMs - waitMs - penalty * 1000;
  const added = [
    mines > 0 && `${penalty} s for ${countOf(mines, "mine")}`,
    waitMs > 0 && `${formatRecord(waitMs)} of handicap`,
    lateMs > 0 && `${formatRecord(lateMs)} of network delay`,
  ].filter(Boolean);
  const parts = added.length > 0 ? `: ${formatRecord(playedMs)} of play + ${added.join(" + ")}` : "";
  return `Race time ${formatRecord(timeMs)}${parts}`;
}

export function secondsIn(ms: number): number {
  return Math.ceil(ms / 1000);
}
