import { countOf } from "../../../../client/format.ts";
import { type GameEvent, LEVEL, PLAYER } from "../../rules/events.ts";
import type { LogEntry } from "../saves/savedRun.ts";

const LOG_LENGTH = 150;

export type LogLine =
  | { heading: string }
  | { source: string; text?: string; idle?: boolean; change?: { of: "gold" | "lives"; by: number } };

export function signed(change: number): string {
  return change > 0 ? `+${change}` : `−${-change}`;
}

/** Null for the player's own clicks, which the board shows well enough. */
export function lineOf(event: GameEvent): LogLine | null {
  switch (event.type) {
    case "gold":
    case "lives":
      return { source: event.source, change: { of: event.type, by: event.change } };
    case "opened":
      if (event.source === PLAYER || event.source === LEVEL) return null;
      return { source: event.source, text: `Reveals ${countOf(event.cells.length, "cell")}` };
    case "acted":
    case "idled":
      return { source: event.source, text: event.text, idle: event.type === "idled" };
    case "bought":
      return { source: event.item, text: "Bought" };
    case "levelStarted":
      return { heading: `Level ${event.level}` };
    case "rerolled":
      return { heading: "New offers" };
    default:
      return null;
  }
}

export function extendLog(log: readonly LogEntry[], events: readonly GameEvent[]): LogEntry[] {
  const next = (log.at(-1)?.serial ?? 0) + 1;
  const added = events.filter(lineOf).map((event, index) => ({ serial: next + index, event }));
  return [...log, ...added].slice(-LOG_LENGTH);
}
