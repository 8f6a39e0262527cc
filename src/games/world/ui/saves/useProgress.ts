import { useMemo } from "react";
import { useStore } from "../../../../client/store.ts";
import { ofTier, playableTiles } from "../../../../mapmaking/worldMap.ts";
import type { StateOf, Tally } from "../../rules/tiles.ts";
import type { World } from "./world.ts";

export interface WeekProgress extends Tally {
  stateOf: StateOf;
  points: number;
  /** Every tile with a board, the latest played first. */
  played: number[];
}

/** The player's week as this browser knows it, which is never behind the server for long. */
export function useProgress({ week, boards }: World): WeekProgress {
  const changes = useStore(boards.changes);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `changes` stands for the contents of `boards`
  return useMemo(() => {
    const played = boards.tilesIn(week.id);
    const states = new Map(played.map((tile) => [tile, boards.get({ weekId: week.id, tile })?.status]));
    const tiles = playableTiles(week.map);
    const lit = tiles.filter(({ tile }) => states.get(tile) === "won");
    return {
      stateOf: (tile) => states.get(tile) ?? "idle",
      lit: lit.length,
      total: tiles.length,
      points: lit.reduce((sum, { tier }) => sum + ofTier(week.tiers, tier).points, 0),
      played,
    };
  }, [week, boards, changes]);
}
