import { useMemo } from "react";
import { api } from "#client/api/api.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { createStore, useStore } from "#client/store.ts";
import type { SharedPicture } from "#protocol/presence.ts";
import { GET_SHARED_PICTURE } from "#protocol/routes/presence.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { World } from "../../data/world.ts";
import { useNewsInterval } from "./presence.ts";

const EVERY_MS = 30_000;

export interface SharedTile {
  litBy: number;
  firstClear: SharedPicture["players"][number] | undefined;
}

export type SharedTiles = ReadonlyMap<number, SharedTile>;

// It outlives the screen, so that coming back from a board shows it at once.
const latest = createStore<{ weekId: string; picture: SharedPicture } | null>(null);

/** The tiles that anyone has lit, or null until the server has said. A new `occasion` asks again at once. */
export function useSharedPicture({ week, outbox }: World, occasion: string): SharedTiles | null {
  const weekId = week.id;
  async function ask(): Promise<void> {
    const heard = {
      weekId,
      picture: await api.request(requestTo(GET_SHARED_PICTURE, { params: { weekId } })),
    };
    if (JSON.stringify(heard) !== JSON.stringify(latest.get())) latest.set(heard);
  }
  usePoll(ask, useNewsInterval(EVERY_MS), `${weekId}/${useStore(outbox.state)}/${occasion}`);

  const known = useStore(latest);
  return useMemo(() => {
    if (known?.weekId !== weekId) return null;
    const { tiles, players } = known.picture;
    return new Map(
      tiles.map(({ tile, litBy, firstClear }) => [tile, { litBy, firstClear: players[firstClear ?? -1] }]),
    );
  }, [known, weekId]);
}
