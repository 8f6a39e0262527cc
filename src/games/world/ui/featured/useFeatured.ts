import { useState } from "react";
import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { usePart } from "#client/store.ts";
import { useTickAfter } from "#client/useTick.ts";
import { DAY_MS } from "#kernel/days.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { GET_FEATURED } from "#protocol/routes/tiles.ts";
import { keyOf } from "../../data/LocalBoards.ts";
import type { World } from "../../data/world.ts";
import { featuredTile } from "../../rules/featured.ts";

const HOUR_MS = 60 * 60_000;

/** Today's tile by the server's clock. It needs no connection, and turns at midnight. */
export function useFeaturedTile({ week, clockOffsetMs }: World): number {
  const now = Date.now() + clockOffsetMs;
  useTickAfter(DAY_MS - (now % DAY_MS));
  return featuredTile(week, now);
}

/** How many days running the player has won the tile of the day. `tile` is today's. */
export function useStreak({ week, rewards }: World, tile: number): number {
  const player = usePlayer();
  const [streak, setStreak] = useState(0);
  const key = keyOf({ weekId: week.id, tile });
  const isPaid = usePart(rewards.paid, (paid) => key in paid);
  async function ask(): Promise<void> {
    setStreak(player ? (await api.requestAs(player, requestTo(GET_FEATURED))).streak : 0);
  }
  usePoll(ask, HOUR_MS, `${player?.id}/${key}/${isPaid}`);
  return streak;
}
