import { useMemo, useSyncExternalStore } from "react";
import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { createStore, usePart, useStore } from "#client/store.ts";
import { HEARTBEAT_MS, type Presence } from "#protocol/presence.ts";
import { GET_PRESENCE, SEND_HEARTBEAT } from "#protocol/routes/presence.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { followSettings, type World } from "../../data/world.ts";

/** Null while the server is not heard from. */
export const presence = createStore<Presence | null>(null);

/** A week that the server has left behind. An admin can end one before its time, and a corrected clock can bring it back. */
const overtakenWeekId = createStore("");

/** A small club that is online together hears news this often. For a crowd, that would cost the server too much. */
const TOGETHER = { everyMs: 4000, mostPlayers: 30 };

/** How often to ask for news of the other players. */
export function useNewsInterval(usualMs: number): number {
  return usePart(presence, (heard) =>
    heard && heard.online > 1 && heard.online <= TOGETHER.mostPlayers ? TOGETHER.everyMs : usualMs,
  );
}

/** Tells the server where this player is, and hears where the others are. A visitor only listens. */
export function useHeartbeat(weekId: string, tile: number | null): void {
  const player = usePlayer();
  async function beat(): Promise<void> {
    try {
      const heard = player
        ? await api.requestAs(player, requestTo(SEND_HEARTBEAT, { body: { weekId, tile } }))
        : await api.request(requestTo(GET_PRESENCE));
      presence.set({ ...heard, online: heard.online + (player ? 0 : 1) });
      followSettings(heard.settings);
      overtakenWeekId.set(heard.weekId === weekId ? "" : weekId);
    } catch {
      presence.set(null);
    }
  }
  const onMapMs = useNewsInterval(HEARTBEAT_MS);
  usePoll(beat, tile === null ? onMapMs : HEARTBEAT_MS, `${player?.id}/${weekId}/${tile}`);
}

/** The tiles that others are playing. The same news keeps its identity, so that a still map is not drawn again. */
export function useCrowds(weekId: string): Presence["tiles"] {
  const tiles = useSyncExternalStore(presence.subscribe, () => {
    const heard = presence.get();
    return JSON.stringify(heard?.weekId === weekId ? heard.tiles : []);
  });
  return useMemo(() => JSON.parse(tiles), [tiles]);
}

export function useHasEnded({ week, clockOffsetMs }: World): boolean {
  return useStore(overtakenWeekId) === week.id || Date.now() + clockOffsetMs >= Date.parse(week.endsAt);
}
