import { useMemo, useSyncExternalStore } from "react";
import { ofTier, playableTiles } from "../../../../mapmaking/worldMap.ts";
import type { BoardStatus } from "../../../../protocol/world.ts";
import type { StateOf, Tally } from "../../rules/tiles.ts";
import type { World } from "./world.ts";

interface WeekProgress extends Tally {
  stateOf: StateOf;
  points: number;
  /** Every tile with a board, the latest played first. */
  played: number[];
}

/** The player's week as this browser knows it, which is never behind the server for long. */
export function useProgress({ week, boards }: World): WeekProgress {
  // As text, so that the many moves which change no tile's state change nothing here either.
  const statuses = useSyncExternalStore(boards.changes.subscribe, () =>
    JSON.stringify(
      boards.tilesIn(week.id).map((tile) => [tile, boards.get({ weekId: week.id, tile })?.status]),
    ),
  );
  return useMemo(() => {
    const states = new Map<number, BoardStatus>(JSON.parse(statuses));
    const tiles = playableTiles(week.map);
    const lit = tiles.filter(({ tile }) => states.get(tile) === "won");
    return {
      stateOf: (tile) => states.get(tile) ?? "idle",
      lit: lit.length,
      total: tiles.length,
      points: lit.reduce((sum, { tier }) => sum + ofTier(week.tiers, tier).points, 0),
      played: [...states.keys()],
    };
  }, [week, statuses]);
}
