import { useMemo, useSyncExternalStore } from "react";
import { ofTier, tierAt } from "#mapmaking/worldMap.ts";
import type { World } from "../../data/world.ts";
import { illuminatedPoints } from "../../rules/credits.ts";
import { allTiles, isLit, type LitCount, type StateOf, type TileState } from "../../rules/tiles.ts";

export interface WeekProgress extends LitCount {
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
  const illuminated = useIlluminated(week, supplies);
  return useMemo(() => {
    const states = new Map<number, TileState>(JSON.parse(statuses));
    const played = [...states.keys()];
    for (const tile of JSON.parse(illuminated))
      if (states.get(tile) !== "won") states.set(tile, "illuminated");
    const stateOf: StateOf = (tile) => states.get(tile) ?? "idle";

    let [lit, points] = [0, 0];
    for (const [tile, state] of states) {
      const tier = tierAt(week.map, tile);
      if (tier === null || !isLit(state)) continue;
      const rules = ofTier(week.tiers, tier);
      lit++;
      points += state === "won" ? rules.points : illuminatedPoints(rules);
    }
    return { stateOf, lit, total: allTiles(week.map).length, points, played };
  }, [week, statuses, illuminated]);
}

/** Only the tiles that are lit, which is cheap enough to follow through every move of a game. */
export function useLitTiles({ week, boards, supplies }: World): number[] {
  const won = useSyncExternalStore(boards.changes.subscribe, () => JSON.stringify(boards.wonIn(week.id)));
  const illuminated = useIlluminated(week, supplies);
  return useMemo(() => [...JSON.parse(won), ...JSON.parse(illuminated)], [won, illuminated]);
}

function useIlluminated(week: World["week"], supplies: World["supplies"]): string {
  return useSyncExternalStore(supplies.changes.subscribe, () =>
    JSON.stringify(supplies.illuminatedIn(week.id)),
  );
}
