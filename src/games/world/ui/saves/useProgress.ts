import { useMemo, useSyncExternalStore } from "react";
import { ofTier, playableTiles } from "../../../../mapmaking/worldMap.ts";
import { illuminatedPoints } from "../../rules/credits.ts";
import { isLit, type StateOf, type Tally, type TileState } from "../../rules/tiles.ts";
import type { World } from "./world.ts";

export interface WeekProgress extends Tally {
  stateOf: StateOf;
  points: number;
  /** Every tile with a board, the latest played first. */
  played: number[];
}

/** The player's week as this browser knows it, which is never behind the server for long. */
export function useProgress({ week, boards, supplies }: World): WeekProgress {
  // As text, so that the many moves which change no tile's state change nothing here either.
  const statuses = useSyncExternalStore(boards.changes.subscribe, () =>
    JSON.stringify(
      boards.tilesIn(week.id).map((tile) => [tile, boards.get({ weekId: week.id, tile })?.status]),
    ),
  );
  const illuminated = useSyncExternalStore(supplies.changes.subscribe, () =>
    JSON.stringify(supplies.illuminatedIn(week.id)),
  );
  return useMemo(() => {
    const states = new Map<number, TileState>(JSON.parse(statuses));
    const played = [...states.keys()];
    for (const tile of JSON.parse(illuminated))
      if (states.get(tile) !== "won") states.set(tile, "illuminated");
    const stateOf: StateOf = (tile) => states.get(tile) ?? "idle";

    const tiles = playableTiles(week.map);
    const lit = tiles.filter(({ tile }) => isLit(stateOf(tile)));
    const points = lit.reduce((sum, { tile, tier }) => {
      const rules = ofTier(week.tiers, tier);
      return sum + (stateOf(tile) === "won" ? rules.points : illuminatedPoints(rules));
    }, 0);
    return { stateOf, lit: lit.length, total: tiles.length, points, played };
  }, [week, statuses, illuminated]);
}
