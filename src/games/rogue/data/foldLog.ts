import { DRY, type GameEvent } from "../rules/events.ts";
import type { LogEntry } from "./savedRun.ts";

type EventOf<Type> = GameEvent & { type: Type; source: string };

const isDryDig = (event: GameEvent): event is EventOf<"oil"> & { source: typeof DRY } =>
  event.type === "oil" && event.source === DRY;

/** A source that keeps idling would bury the lines that matter, so a level shows only the latest time. */
export function withoutRepeats(log: readonly LogEntry[]): LogEntry[] {
  const said = new Set<string>();
  const isLatest = ({ event }: LogEntry): boolean => {
    if (event.type === "levelStarted") said.clear();
    if (event.type !== "idled") return true;
    const words = `${event.source} ${event.text}`;
    const isNew = !said.has(words);
    said.add(words);
    return isNew;
  };
  const lines = log.toReversed().filter(isLatest).reverse();
  // A rule that raises the toll at every dig has one line to a level, with its sum so far.
  const summed = joinBySource(lines, "surcharge", (first, next) => ({
    ...first,
    change: first.change + next.change,
  }));
  // A blast opens its cells one by one, between whatever they set off. Up to the next dry dig, that is one line.
  return joinBySource(
    joinDryDigs(summed),
    "opened",
    (first, next) => ({ ...first, cells: [...first.cells, ...next.cells] }),
    isDryDig,
  );
}

/** Joins the events of one type and source into the first of them, until a level starts or `endsLine` says so. */
function joinBySource<Type extends "opened" | "surcharge">(
  log: readonly LogEntry[],
  type: Type,
  join: (first: EventOf<Type>, next: EventOf<Type>) => EventOf<Type>,
  endsLine?: (event: GameEvent) => boolean,
): LogEntry[] {
  const isOfType = (event: GameEvent): event is EventOf<Type> => event.type === type;
  const joined: LogEntry[] = [];
  const firsts = new Map<string, { event: EventOf<Type> }>();
  for (const { serial, event } of log) {
    if (event.type === "levelStarted" || endsLine?.(event)) firsts.clear();
    if (!isOfType(event)) {
      joined.push({ serial, event });
      continue;
    }
    const first = firsts.get(event.source);
    if (first) first.event = join(first.event, event);
    else {
      const line = { serial, event };
      firsts.set(event.source, line);
      joined.push(line);
    }
  }
  return joined;
}

/** A streak of dry digs is one line, which keeps its place as it grows. */
function joinDryDigs(log: readonly LogEntry[]): LogEntry[] {
  const joined: LogEntry[] = [];
  for (const entry of log) {
    const [last, { event }] = [joined.at(-1), entry];
    if (last && isDryDig(last.event) && isDryDig(event))
      joined[joined.length - 1] = { ...last, event: { ...event, change: last.event.change + event.change } };
    else joined.push(entry);
  }
  return joined;
}
