import { useRef, useState } from "react";
import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { askAsAnyone } from "#client/api/askAsAnyone.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { usePart } from "#client/store.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { GET_TILE_TIMES } from "#protocol/routes/tiles.ts";
import type { TileTimes } from "#protocol/tiles.ts";
import { keyOf } from "../../data/LocalBoards.ts";
import type { World } from "../../data/world.ts";

const EVERY_MS = { live: 10_000, otherwise: 120_000 };

interface Asking {
  page?: number | "mine";
  /** Asks often, so that a rival who finishes a moment later shows up. */
  live?: boolean;
}

/** A page of a tile's times, or undefined until the server has said. It is asked for again once a win is stored. */
export function useTileTimes(
  { week, rewards }: World,
  tile: number,
  { page, live }: Asking = {},
): TileTimes | undefined {
  const params = { weekId: week.id, tile };
  const key = keyOf(params);
  const [heard, setHeard] = useState<{ key: string; times: TileTimes }>();
  const asked = useRef(0);
  async function ask(): Promise<void> {
    const nth = ++asked.current;
    const times = await askAsAnyone(api, requestTo(GET_TILE_TIMES, { params, query: { page } }));
    if (nth === asked.current) setHeard({ key, times });
  }
  const isPaid = usePart(rewards.paid, (paid) => key in paid);
  usePoll(ask, EVERY_MS[live ? "live" : "otherwise"], `${usePlayer()?.id}/${key}/${page}/${isPaid}`);
  return heard?.key === key ? heard.times : undefined;
}
